import { Choices } from "../review/values/Choices";

interface Props {
  eligible: boolean;
  onChange: (value: { eligible: boolean }) => void;
}

export function EligibilityEditor({ eligible, onChange }: Props) {
  return (
    <Choices
      legend="How the document is searched"
      value={eligible ? "meaning" : "words"}
      options={[
        {
          value: "meaning",
          title: "By words and by meaning",
          detail: "Vectors are made. That takes the rights to embeddings and to vector storage.",
        },
        { value: "words", title: "By words only", detail: "No vectors are made." },
      ]}
      onChange={(choice) => onChange({ eligible: choice === "meaning" })}
    />
  );
}
