import { useEffect, useRef } from "react";
import { useShortcuts } from "../keys/shortcuts";
import { words } from "../ui/words";
import styles from "./knowledge.module.css";
import { useAsked, useSummary } from "./reads";

const PAUSE_MS = 250;

/** A filter's name in the API, its label, and its values with theirs. */
export type Filter = [name: string, label: string, options: Record<string, string>];

export const named = (values: readonly string[]) =>
  Object.fromEntries(values.map((value) => [value, words(value)]));

export function Filters({ filters }: { filters: Filter[] }) {
  const [asked, ask] = useAsked();
  const field = useRef<HTMLInputElement>(null);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);
  useShortcuts("Knowledge", [
    { keys: "/", label: "Filter by words", run: () => field.current?.select() },
  ]);
  const documents = (useSummary().data?.documents ?? []).map((one) => [
    one.node_id,
    `${one.title} (${one.publication_status ?? "status unknown"})`,
  ]);
  const every: Filter[] = [["document", "Any document", Object.fromEntries(documents)], ...filters];
  return (
    <div role="search" className={styles.filters}>
      <input
        ref={field}
        type="search"
        aria-label="Words"
        placeholder="Filter by words"
        maxLength={500}
        defaultValue={asked.q}
        onChange={({ target }) => {
          clearTimeout(pause.current);
          pause.current = setTimeout(() => ask({ q: target.value.trim() }), PAUSE_MS);
        }}
      />
      {every.map(([name, label, options]) => (
        <select
          key={name}
          aria-label={words(label.replace("Any ", ""))}
          value={asked[name] ?? ""}
          onChange={({ target }) => ask({ [name]: target.value })}
        >
          <option value="">{label}</option>
          {Object.entries(options).map(([value, title]) => (
            <option key={value} value={value}>
              {title}
            </option>
          ))}
        </select>
      ))}
    </div>
  );
}
