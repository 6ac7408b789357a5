import { Link } from "wouter";
import type { Schema } from "../api/client";
import { Marked, marksOf } from "../source/find/marks";
import { Confirmation, KindName } from "./marks";
import styles from "./memory.module.css";
import { addressOf, usePlace } from "./place";
import { Citation } from "./Quotes";

type Hit = Schema<"MemoryHit">;

function Lit({ text, spans }: { text: string; spans: Hit["highlights"] }) {
  return <Marked text={text} start={0} marks={marksOf(text, spans)} />;
}

export function MemoryHits({ hits }: { hits: Hit[] }) {
  const { place } = usePlace();
  const linkTo = ({ point_id: point, candidate_id: candidate, block_id: block }: Hit) => {
    const opens = point ? { point } : candidate ? { candidate } : block ? { block } : {};
    return addressOf({ tab: "search", q: place.q, ...opens });
  };
  return (
    <ol className="stack" aria-label="Hits in your memory">
      {hits.map((hit, index) => (
        <li key={index} className={styles.card} data-proposed={!hit.point_id || undefined}>
          <div className="row">
            <h2 className="grow" dir="auto">
              <Link href={linkTo(hit)}>
                {hit.kind ? <Lit text={hit.text} spans={hit.highlights} /> : "Activity"}
              </Link>
            </h2>
            {hit.kind && <KindName kind={hit.kind} />}
            <Confirmation confirmed={hit.authority === "confirmed"} />
          </div>
          <ul className={styles.quotes}>
            {hit.quotes.map((one, at) => (
              <li key={at}>
                <blockquote className="source-text" dir="auto">
                  <Lit text={one.quote} spans={one.highlights} />
                </blockquote>
                <Citation of={one} check={one.check} />
              </li>
            ))}
          </ul>
        </li>
      ))}
    </ol>
  );
}
