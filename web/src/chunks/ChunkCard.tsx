import { Ellipsis, History, MessageSquare, Stamp, TriangleAlert } from "lucide-react";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Menu } from "../ui/Menu";
import { capitalised, count, number } from "../ui/words";
import styles from "./card.module.css";
import { ChunkText, Tokens } from "./ChunkText";
import { Decisions } from "./Decisions";
import {
  concernText,
  DEEDS,
  obstacle,
  stateName,
  STATES,
  traits,
  type Chunk,
  type Deed,
  type Plan,
} from "./wording";

interface Props {
  plan: Plan;
  chunk: Chunk;
  current: boolean;
  comments: number;
  mayDecide: boolean;
  onChoose: () => void;
  onDeed: (deed: Deed) => void;
}

export function StateBadge({ chunk }: { chunk: Chunk }) {
  const { tone, icon } = STATES[chunk.state];
  return (
    <Badge tone={tone} icon={icon} proposed={chunk.state === "proposed"}>
      {stateName(chunk)}
    </Badge>
  );
}

function titleOf({ citation, lines, start_char }: Chunk): string {
  if (lines.some((line) => line.is_title && line.text && citation.endsWith(line.text)))
    return "Start of a section";
  const title = capitalised(citation) || "Opening text";
  return start_char ? `${title}, continued` : title;
}

export function ChunkCard(props: Props) {
  const { plan, chunk, current, comments, mayDecide, onChoose, onDeed } = props;
  const { sequence, state, citation, pdf_page, decisions } = chunk;
  const maySeal = mayDecide && state !== "approved" && !obstacle("approve", chunk, plan);
  return (
    <article
      className={styles.card}
      aria-label={`Chunk ${sequence}`}
      aria-current={current || undefined}
      data-state={state}
      data-tone={STATES[state].tone}
      data-excluded={chunk.excluded || undefined}
      onClick={({ target }) => current || (target as Element).closest("button") || onChoose()}
    >
      <header className="row">
        <span className={styles.sequence}>{number(sequence)}</span>
        <strong className="grow clipped" title={[...chunk.heading_path, citation].join(" › ")}>
          {titleOf(chunk)}
        </strong>
        <StateBadge chunk={chunk} />
        {maySeal && (
          <Button
            small
            icon={Stamp}
            kind={current ? (state === "rejected" ? "plain" : "primary") : "quiet"}
            keys={current ? DEEDS.approve.keys : undefined}
            tabIndex={current ? 0 : -1}
            title="Review and approve this boundary"
            onClick={() => onDeed("approve")}
          >
            Seal
          </Button>
        )}
      </header>
      {current && <Actions {...props} />}
      {chunk.concerns.map((concern) => (
        <p
          key={concern}
          className={styles.concern}
          data-settled={state === "approved" || Boolean(chunk.carried_from) || undefined}
        >
          <TriangleAlert />
          {concernText(concern, chunk, plan.max_tokens)}
        </p>
      ))}
      <ChunkText chunk={chunk} folded={!current} />
      <footer className="row wrap small muted">
        <span className="grow">
          {[...traits(chunk), ...(pdf_page ? [`Page ${number(pdf_page)}`] : [])].join(" · ")}
        </span>
        {comments > 0 && (
          <span className={styles.comments}>
            <MessageSquare />
            {count(comments, "comment")}
          </span>
        )}
        <Tokens tokens={chunk.tokens} plan={plan} />
      </footer>
      {chunk.carried_from && (
        <p className="row small muted">
          <History />
          As decided in the earlier version ({chunk.carried_from})
        </p>
      )}
      <Decisions
        made={current ? decisions : decisions.filter((one) => one.rationale).slice(-1)}
        originals={current}
      />
    </article>
  );
}

function Actions({ plan, chunk, mayDecide, onDeed }: Props) {
  const first: Deed[] = ["reject", "split", "merge", "move_boundary"];
  const more: Deed[] = [
    chunk.excluded ? "include" : "exclude",
    "reclassify",
    "change_purpose",
    "reprocess",
  ];
  const { comment } = DEEDS;
  return (
    <div className={styles.actions}>
      {mayDecide &&
        first.map((deed) => (
          <Button
            key={deed}
            small
            kind="quiet"
            keys={DEEDS[deed].keys}
            disabled={Boolean(obstacle(deed, chunk, plan))}
            title={obstacle(deed, chunk, plan)}
            onClick={() => onDeed(deed)}
          >
            {DEEDS[deed].verb}
          </Button>
        ))}
      <span className="grow" />
      <Button
        small
        kind="quiet"
        icon={comment.icon}
        label="Comment"
        onClick={() => onDeed("comment")}
      />
      {mayDecide && (
        <Menu
          items={more.map((deed) => ({
            label: DEEDS[deed].verb,
            icon: DEEDS[deed].icon,
            keys: DEEDS[deed].keys,
            run: () => onDeed(deed),
          }))}
        >
          <Button small kind="quiet" icon={Ellipsis} label="More on this chunk" />
        </Menu>
      )}
    </div>
  );
}
