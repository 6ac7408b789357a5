import { Copy, FileSearch } from "lucide-react";
import { Link } from "wouter";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { copy } from "../ui/clipboard";
import { words } from "../ui/words";
import type { Hit } from "./asked";
import { Excerpt } from "./Excerpt";
import styles from "./search.module.css";

const STATUS_TONES = { final: "green", draft: "amber" } as const;

function copyCited({ citation, attribution, context, text }: Hit) {
  const parts = [context, text, `— ${citation}`, attribution];
  return copy(parts.filter(Boolean).join("\n"), "The passage is copied, with its citation.");
}

export function HitCard({ hit, within }: { hit: Hit; within?: () => void }) {
  const status = hit.publication_status;
  const facts = [hit.publisher, hit.publication_date, words(hit.content_class)];
  const headings = hit.heading_path.slice(-2);
  return (
    <li className={styles.hit}>
      <div className={styles.head}>
        <h2 className="grow" title={hit.title}>
          {hit.link ? <Link href={hit.link}>{hit.citation}</Link> : hit.citation}
        </h2>
        <Badge tone="blue" title="Curators have admitted it">
          Admitted
        </Badge>
        {hit.superseded && <Badge tone="red">Superseded</Badge>}
        <Badge tone={status ? STATUS_TONES[status] : "grey"}>
          {status ? words(status) : "Status unknown"}
        </Badge>
      </div>
      {headings.length > 0 && <p className="muted small clipped">{headings.join(" › ")}</p>}
      <Excerpt hit={hit} />
      {hit.attribution && <p className="muted small">{hit.attribution}</p>}
      <div className="row">
        <p className="grow muted small">
          {[...facts, `Found by ${hit.matched_by.join(" and ")}`].filter(Boolean).join(" · ")}
        </p>
        {within && (
          <Button kind="quiet" small icon={FileSearch} onClick={within}>
            Only this document
          </Button>
        )}
        <Button kind="quiet" small icon={Copy} onClick={() => copyCited(hit)}>
          Copy
        </Button>
      </div>
    </li>
  );
}
