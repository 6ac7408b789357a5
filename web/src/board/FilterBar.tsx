import { useQuery } from "@tanstack/react-query";
import { AlarmClock, Search } from "lucide-react";
import { useRef } from "react";
import { api, reply, type Schema } from "../api/client";
import { useShortcuts } from "../keys/shortcuts";
import { PRIORITIES } from "../task/priority";
import { Button } from "../ui/Button";
import { useResting } from "../ui/useResting";
import { actorName, words } from "../ui/words";
import styles from "./Board.module.css";
import { NOBODY, useFilters, type Setting } from "./filters";

const STATUSES: Schema<"CaseStatus">[] = [
  "new",
  "active",
  "in_review",
  "waiting",
  "blocked",
  "returned_for_rework",
  "approved",
  "admitted",
  "historical",
  "rejected",
  "withdrawn",
  "quarantined",
];

export function useProfiles() {
  return useQuery({
    queryKey: ["profiles"],
    queryFn: async () => (await reply(api.GET("/pp/profiles"))).items,
    staleTime: 60_000,
  });
}

export function FilterBar({ board }: { board?: Schema<"Board"> }) {
  const filters = useFilters();
  const profiles = useProfiles().data?.map((profile) => profile.name) ?? [];
  const roles = new Set(Object.values(board?.plans ?? {}).flatMap((all) => all.map((s) => s.role)));
  const overdue = !!filters.get("overdue");
  return (
    <search className={styles.filters}>
      <Words />
      <Choice name="profile" values={profiles} />
      <Choice name="risk" values={["high", "medium", "low"]} />
      <Choice name="priority" values={PRIORITIES} spell={(one) => `${words(one)} priority`} />
      <Choice
        name="status"
        values={STATUSES}
        spell={(status) => (status === "active" ? "Processing" : words(status))}
      />
      <Choice name="role" values={[...roles]} />
      <Choice
        name="assignee"
        values={[NOBODY, ...(board?.assignees ?? [])]}
        spell={(name) => (name === NOBODY ? "Unassigned" : actorName(name))}
      />
      <Button
        icon={AlarmClock}
        aria-pressed={overdue}
        data-chosen={overdue || undefined}
        onClick={() => filters.set({ overdue: overdue ? "" : "true" })}
      >
        Overdue
      </Button>
      {filters.narrowed && (
        <Button kind="quiet" onClick={filters.clear}>
          Clear filters
        </Button>
      )}
    </search>
  );
}

function Words() {
  const filters = useFilters();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useResting(filters.get("q"), (q) => filters.set({ q }));
  useShortcuts("Board", [{ keys: "/", label: "Filter", run: () => field.current?.select() }]);
  return (
    <label className={styles.words}>
      <Search />
      <input
        ref={field}
        type="search"
        aria-label="Filter by title, publisher, file or case"
        placeholder="Title, publisher, file or case"
        maxLength={200}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) =>
          event.key === "Escape" && !field.current?.value && field.current?.blur()
        }
      />
    </label>
  );
}

interface ChoiceProps {
  name: Setting;
  values: string[];
  spell?: (value: string) => string;
}

function Choice({ name, values, spell = words }: ChoiceProps) {
  const filters = useFilters();
  const chosen = filters.get(name);
  return (
    <select
      aria-label={words(name)}
      value={chosen}
      data-chosen={chosen ? true : undefined}
      onChange={(event) => filters.set({ [name]: event.target.value })}
    >
      <option value="">Any {name}</option>
      {[...new Set([...values, chosen])].filter(Boolean).map((value) => (
        <option key={value} value={value}>
          {spell(value)}
        </option>
      ))}
    </select>
  );
}
