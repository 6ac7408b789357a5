import { Upload } from "lucide-react";
import { useRef } from "react";
import { Button } from "../ui/Button";
import styles from "./Intake.module.css";

interface Props {
  multiple?: boolean;
  hovering?: boolean;
  onChoose: (files: File[]) => void;
}

/** Invites a drop, which `useArrivals` takes anywhere on the page. */
export function DropZone({ multiple, hovering, onChoose }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div className={styles.zone} data-hovering={hovering || undefined}>
      <Upload />
      <span className="muted">Drop {multiple ? "files" : "the file"} here, or</span>
      <Button data-autofocus onClick={() => input.current?.click()}>
        Choose {multiple ? "files" : "a file"}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </div>
  );
}
