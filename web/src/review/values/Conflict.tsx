import { MapPin } from "lucide-react";
import { useCase } from "../../case/context";
import { useFocus } from "../../case/focus";
import { WordDiff } from "../../ui/WordDiff";
import { count, placeName } from "../../ui/words";
import { useAuthority } from "../authority";
import styles from "../card.module.css";
import { useDesk } from "../desk";
import { focusOn, isInForce, isOpen, type Proposal, type Shapes } from "../model";
import { readingName } from "../wording";

type Value = Shapes["extraction_conflict"];

/** One candidate's words, marked where they differ from the recommended reading or its rival. */
export function Reading({
  conflict: { candidates, recommended },
  name,
}: {
  conflict: Value;
  name: string;
}) {
  const [text = "", base = ""] = [candidates[name], candidates[recommended]];
  const rival = Object.values(candidates).find((other) => other !== base) ?? base;
  if (!text) return <span className="muted">No text here</span>;
  return (
    <span className="source-text">
      <WordDiff before={text === base ? rival : base} after={text} side="after" />
    </span>
  );
}

export function Conflict({ proposal, conflict }: { proposal: Proposal; conflict: Value }) {
  const [bench, desk, [, setFocus]] = [useCase(), useDesk(), useFocus()];
  const lack = useAuthority()({ roles: [proposal.required_role] });
  const { candidates, recommended, places } = conflict;
  const names = [recommended, ...Object.keys(candidates).filter((name) => name !== recommended)];
  const place = placeName(conflict.pdf_page, conflict.address);
  const pick = (name: string) =>
    desk.open({
      name: "decide",
      action: "modify",
      proposal,
      draft: { ...conflict, recommended: name },
    });
  return (
    <>
      {(place || places > 1) && (
        <div className="row small">
          {place && (
            <button className={styles.link} onClick={() => setFocus(focusOn(proposal))}>
              <MapPin /> {place}
            </button>
          )}
          {places > 1 && <span className="muted">The first of {count(places, "place")}</span>}
        </div>
      )}
      <ul className={styles.readings} aria-label="Candidates">
        {names.map((name) => (
          <li key={name}>
            <div className="row small">
              <strong className="grow">{readingName(name)}</strong>
              {name === recommended ? (
                <span className="muted">{isInForce(proposal) ? "Chosen" : "Recommended"}</span>
              ) : (
                conflict.material &&
                !lack &&
                isOpen(bench, proposal) && (
                  <button
                    className={styles.link}
                    aria-label={`Use this reading: ${readingName(name)}`}
                    onClick={() => pick(name)}
                  >
                    Use this reading
                  </button>
                )
              )}
            </div>
            <Reading conflict={conflict} name={name} />
          </li>
        ))}
      </ul>
    </>
  );
}
