import { Paperclip, X } from "lucide-react";
import { useRef, useState, type KeyboardEvent } from "react";
import { create } from "zustand";
import { useDraftKey } from "../session/session";
import { useColleagues } from "../task/task";
import { Button } from "../ui/Button";
import { Refused } from "../ui/Notice";
import styles from "./Comments.module.css";
import { useAddComment, type Draft } from "./useComments";

const BLANK: Draft = { text: "", files: [] };
const MOST_FILES = 10;
const MENTION_BEGUN = /(?<![\w@/.-])@([a-z0-9._@-]*)$/i;

// What is typed and not yet sent outlives its tab or dialog.
const useDrafts = create<Record<string, Draft>>(() => ({}));

export function Composer({ about }: { about: string }) {
  const key = useDraftKey(about);
  const { text, files } = useDrafts((drafts) => drafts[key] ?? BLANK);
  const edit = (change: Partial<Draft>) =>
    useDrafts.setState({ [key]: { text, files, ...change } });
  const add = useAddComment(about, () => edit(BLANK));
  const send = () => text.trim() && !add.isPending && add.mutate({ text, files });
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [caret, setCaret] = useState(0);
  const begun = MENTION_BEGUN.exec(text.slice(0, caret))?.[1]?.toLowerCase();
  const colleagues = useColleagues(begun !== undefined).data ?? [];
  const offered = colleagues.filter(({ name }) => begun !== undefined && name.startsWith(begun));

  function mention(name: string) {
    const before = `${text.slice(0, caret - (begun?.length ?? 0))}${name} `;
    const after = before + text.slice(caret);
    if (field.current) {
      field.current.value = after;
      field.current.setSelectionRange(before.length, before.length);
      field.current.focus();
    }
    edit({ text: after });
    setCaret(before.length);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.stopPropagation();
    send();
  }

  return (
    <>
      <textarea
        ref={field}
        aria-label="Your comment"
        placeholder="Write a comment. Type @ to mention someone."
        maxLength={20_000}
        value={text}
        readOnly={add.isPending}
        onChange={({ target }) => {
          edit({ text: target.value });
          setCaret(target.selectionStart);
        }}
        onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
        onKeyDown={onKeyDown}
      />
      {offered.length > 0 && (
        <div className={styles.chips} role="group" aria-label="People to mention">
          {offered.slice(0, 8).map(({ name }) => (
            <Button key={name} small onClick={() => mention(name)}>
              @{name}
            </Button>
          ))}
        </div>
      )}
      {files.map((file, index) => (
        <div key={index} className="row small">
          <Paperclip />
          <bdi className="grow clipped">{file.name}</bdi>
          <Button
            kind="quiet"
            small
            icon={X}
            label={`Remove ${file.name}`}
            onClick={() => edit({ files: files.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <Refused error={add.error} />
      <div className={styles.sending}>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            edit({ files: [...files, ...(target.files ?? [])] });
            target.value = "";
          }}
        />
        <Button
          kind="quiet"
          icon={Paperclip}
          disabled={files.length >= MOST_FILES}
          onClick={() => picker.current?.click()}
        >
          Attach
        </Button>
        <Button keys="$mod+Enter" busy={add.isPending} disabled={!text.trim()} onClick={send}>
          Add comment
        </Button>
      </div>
    </>
  );
}
