import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useId, useState, type KeyboardEvent, type Ref } from "react";
import { api, reply, type Schema } from "../../api/client";
import { queries } from "../../api/queries";
import { toastError } from "../../ui/toasts";
import { capitalised } from "../../ui/words";
import { unlessPassing, useAstKey } from "../reads";
import { stepped } from "../Rows";
import styles from "./document.module.css";

export type Destination = Schema<"Destination">;
const SHOWN = 10;

interface Props {
  label: string;
  onChoose: (destination: Destination) => void;
  ref?: Ref<HTMLInputElement>;
}

/** Finds a provision by its number, or a heading by its words. */
export function GoTo({ label, onChoose, ref }: Props) {
  const { path, key } = useAstKey();
  const [typed, setTyped] = useState<string | null>(null);
  const [active, setActive] = useState(0);
  const id = useId();
  const search = {
    queryKey: [...key, "destinations", typed],
    queryFn: async ({ signal }: { signal: AbortSignal }) => {
      await unlessPassing(signal, 1);
      const params = { path, query: { q: typed ?? "" } };
      return reply(api.GET("/pp/ingest-cases/{case_id}/destinations", { params, signal }));
    },
  };
  const found = useQuery({ ...search, enabled: typed !== null, placeholderData: keepPreviousData });
  const items = found.data?.items.slice(0, SHOWN) ?? [];
  const open = typed !== null && (found.data !== undefined || found.isError);

  function type(text: string | null) {
    setTyped(text);
    setActive(0);
  }
  function choose(destination?: Destination) {
    if (!destination) return;
    type(null);
    onChoose(destination);
  }
  function pressed(event: KeyboardEvent) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by && typed === null) type("");
    else if (by) setActive(Math.max(stepped(active, by, items.length), 0));
    else if (typed === null) return;
    else if (event.key === "Escape") type(null);
    // The list may still be that of the text before.
    else if (event.key === "Enter")
      queries.fetchQuery(search).then((now) => choose(now.items[active]), toastError);
    else return;
    event.preventDefault();
  }

  return (
    <div className={styles.goTo}>
      <input
        ref={ref}
        role="combobox"
        aria-label={label}
        aria-expanded={open}
        aria-controls={id}
        aria-activedescendant={open && items[active] ? `${id}-${active}` : undefined}
        placeholder={label}
        maxLength={200}
        value={typed ?? ""}
        onChange={(event) => type(event.target.value)}
        onClick={() => type(typed ?? "")}
        onBlur={() => type(null)}
        onKeyDown={pressed}
      />
      <ul id={id} role="listbox" aria-label="Matches" hidden={!open}>
        {items.map((item, index) => (
          <li
            key={item.position}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            onPointerMove={() => setActive(index)}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => choose(item)}
          >
            <div className="clipped">{capitalised(item.name)}</div>
            <div className="clipped muted small">{item.within}</div>
          </li>
        ))}
        {!items.length && (
          <li role="option" aria-selected={false} aria-disabled className="muted">
            {found.error?.message ??
              "Nothing matches. Try a number, such as 6(1)(a), or a heading."}
          </li>
        )}
      </ul>
    </div>
  );
}
