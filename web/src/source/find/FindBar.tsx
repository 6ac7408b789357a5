import { ChevronDown, ChevronUp, Search, X } from "lucide-react";
import { useRef, type ReactNode, type RefObject } from "react";
import { flushSync } from "react-dom";
import { useShortcuts } from "../../keys/shortcuts";
import { Button } from "../../ui/Button";
import { count, number } from "../../ui/words";
import styles from "./find.module.css";
import type { Find } from "./useFind";

interface Props {
  find: Find;
  scope: RefObject<HTMLElement | null>;
  /** The other controls of the toolbar. */
  children: ReactNode;
}

/** The pane's toolbar, which ends in Find, and Find's own bar below it. */
export function FindBar({ find, scope, children }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const isOpen = find.query !== null;
  function open() {
    flushSync(() => find.setQuery(find.query ?? ""));
    field.current?.focus();
    field.current?.select();
  }
  function close() {
    find.setQuery(null);
    scope.current?.querySelector<HTMLElement>("[data-entry]")?.focus();
  }
  useShortcuts(
    "Source",
    [
      { keys: "/", label: "Find in the source", run: open },
      { keys: "$mod+f", label: "Find in the source", run: open },
    ],
    scope,
  );
  return (
    <>
      <div className="toolbar">
        {children}
        <Button
          kind="quiet"
          icon={Search}
          label="Find"
          aria-pressed={isOpen}
          onClick={isOpen ? close : open}
        />
      </div>
      {isOpen && (
        <div className={`toolbar ${styles.bar}`} role="search" aria-label="Source">
          <input
            ref={field}
            className="grow"
            aria-label="Find in the source"
            placeholder="Find in the source"
            maxLength={200}
            value={find.query ?? ""}
            onChange={(event) => find.setQuery(event.target.value)}
            onKeyDown={(event) => {
              if (event.key === "Enter") find.step(event.shiftKey ? -1 : 1);
              if (event.key === "Escape") close();
            }}
          />
          <output aria-busy={!!find.pattern && find.share < 1}>
            {find.pattern && tally(find)}
          </output>
          <Button
            kind="quiet"
            icon={ChevronUp}
            label="Previous match"
            disabled={!find.total}
            onClick={() => find.step(-1)}
          />
          <Button
            kind="quiet"
            icon={ChevronDown}
            label="Next match"
            disabled={!find.total}
            onClick={() => find.step(1)}
          />
          <Button kind="quiet" icon={X} label="Close Find" onClick={close} />
          {find.pattern && find.share < 1 && <i style={{ width: `${100 * find.share}%` }} />}
        </div>
      )}
    </>
  );
}

function tally({ place, total, share, unread }: Find): string {
  const none = share < 1 ? "Searching…" : "No matches";
  const found = total ? `${number(place)} of ${number(total)}${share < 1 ? "+" : ""}` : none;
  return unread ? `${found}, ${count(unread, "page")} unread` : found;
}
