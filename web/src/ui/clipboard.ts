import { toast } from "./toasts";

/** A page that is served over plain HTTP has no clipboard, and any browser may refuse. */
export async function copy(text: string, done: string, remedy = "Select the text instead.") {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    toast(`The browser would not copy. ${remedy}`, "red");
  }
}
