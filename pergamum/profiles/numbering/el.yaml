articles: [Άρθρο]
annexes: [Παράρτημα, ΠΑΡΑΡΤΗΜΑ]
appendices: [Προσάρτημα]
divisions:
  part: [Μέρος, ΜΕΡΟΣ]
  title: [Τίτλος, ΤΙΤΛΟΣ]
  chapter: [Κεφάλαιο, ΚΕΦΑΛΑΙΟ]
  section: [Τμήμα, ΤΜΗΜΑ]
conjunctions: [και, ή]
contents: [Περιεχόμενα]
roles:
  definitions: [ορισμοί]
  transitional: [μεταβατικές διατάξεις]
