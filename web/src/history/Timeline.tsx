import { useEffect, useRef, useState } from "react";
import type { Schema } from "../api/client";
import { useSession } from "../session/session";
import { Badge, type Tone } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Await, Empty } from "../ui/states";
import { actorName } from "../ui/words";
import styles from "./history.module.css";
import { useTimeline } from "./reads";
import { exactly } from "./times";

type Topic = Schema<"Topic">;
const TOPICS: Record<Topic, [string, Tone]> = {
  source: ["Source", "blue"],
  transformation: ["Transformation", "grey"],
  proposal: ["Proposal", "blue"],
  evidence: ["Evidence", "grey"],
  decision: ["Decision", "purple"],
  gate: ["Gate", "grey"],
  exception: ["Exception", "amber"],
  approval: ["Approval", "green"],
  canonical_write: ["Canonical write", "grey"],
  knowledge: ["Knowledge", "green"],
  rights: ["Rights", "purple"],
  work: ["Work", "grey"],
  refusal: ["Refusal", "red"],
  read: ["Read", "grey"],
};

interface Props {
  chosen?: number;
  onChoose: (entry: number) => void;
}

export function Timeline({ chosen, onChoose }: Props) {
  const [topic, setTopic] = useState<Topic | "">("");
  const isAuditor = useSession().may("audit");
  const query = useTimeline(topic === "read");
  const offered = Object.entries(TOPICS).filter(([name]) => isAuditor || name !== "read");
  return (
    <section className={styles.column} aria-label="Timeline">
      <header>
        <h3 className="grow">Timeline</h3>
        <select
          aria-label="Show"
          value={topic}
          onChange={({ target }) => setTopic(target.value as Topic | "")}
        >
          <option value="">Everything that was done</option>
          {offered.map(([name, [title]]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </header>
      <div className={styles.scroll}>
        <Await query={query} what="the timeline">
          {({ pages }) => {
            const entries = pages
              .flatMap((page) => page.items)
              .map((one) => ({
                ...one,
                happenings: one.happenings.filter((told) => !topic || told.topic === topic),
              }))
              .filter((one) => one.happenings.length);
            if (!entries.length)
              return <Empty title={`Nothing of this kind${query.hasNextPage ? " lately" : ""}`} />;
            return (
              <ol key={topic} className={styles.entries}>
                {entries.map((one) => (
                  <Entry key={one.entry} {...one} chosen={chosen} onChoose={onChoose} />
                ))}
              </ol>
            );
          }}
        </Await>
        {query.hasNextPage && (
          <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
            Show earlier entries
          </Button>
        )}
      </div>
    </section>
  );
}

function Entry({ chosen, onChoose, ...one }: Schema<"TimelineEntry"> & Props) {
  const element = useRef<HTMLLIElement>(null);
  const isChosen = chosen === one.entry;
  useEffect(() => {
    if (isChosen) element.current?.scrollIntoView({ block: "nearest" });
  }, [isChosen]);
  return (
    <li ref={element} data-chosen={isChosen || undefined}>
      <button
        aria-pressed={isChosen}
        title="Show the case as it stood after this"
        onClick={() => onChoose(one.entry)}
      >
        <strong>{actorName(one.actor)}</strong>
        {one.scripted && <Badge>Scripted</Badge>}
        <span className="grow muted small">{exactly(one.occurred_at)}</span>
        <span className="muted small">Entry {one.entry}</span>
      </button>
      {one.happenings.map(({ topic, text, subject, reason }, index) => (
        <div key={index} className={styles.happening} data-tone={TOPICS[topic][1]}>
          <span>{TOPICS[topic][0]}</span>
          <div>
            {text} {subject && <code>{subject}</code>}
            {reason && <q>{reason}</q>}
          </div>
        </div>
      ))}
    </li>
  );
}
