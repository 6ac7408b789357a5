import { CircleCheck, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, ifMatch, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { Empty, Loading } from "../ui/states";
import { toast, toastError } from "../ui/toasts";
import { count, moment, number, plain, words } from "../ui/words";
import styles from "./Board.module.css";
import { about, linkTo, whereItStands, type Card } from "./cards";
import { CaseTable } from "./CaseTable";
import { useFilters } from "./filters";
import { useMoving } from "./moving";
import { RoleNeeded } from "../session/RoleNeeded";
import { work } from "./wording";

type Props = { board: Schema<"Board"> };

const QUEUES: Record<Schema<"Queue">, string> = {
  rights_uncertainty: "A right that the work needs is unknown, denied or has ended.",
  source_identity_conflict: "It is in doubt what a source is, or whether it is already here.",
  extraction_conflict: "Readings of a source disagree, or a part of it was not read.",
  structural_anomaly: "Numbers skip or repeat, or expected provisions are missing.",
  chunk_anomaly: "Chunks are too long, cut badly, overridden or rejected, or leave text out.",
  semantic_conflict: "An assertion is ambiguous or contested.",
  hecate_failure: "A blocking Finding stops the Gate, beyond a review being unfinished.",
  tenant_scope_conflict: "A source's confidentiality does not fit its scope or its purpose.",
};

interface ListProps extends Props {
  heading: string;
  detail: (card: Card) => ReactNode;
  empty: [title: string, explanation: string];
}

function List({ board, empty: [title, explanation], ...table }: ListProps) {
  const cards = board.columns.flatMap((column) => column.cards);
  const total = board.columns.reduce((sum, column) => sum + column.total, 0);
  const { narrowed } = useFilters();
  return (
    <div className={styles.list}>
      {cards.length ? (
        <CaseTable cards={cards} {...table} />
      ) : (
        <Empty icon={CircleCheck} title={narrowed ? "Nothing here matches the filters" : title}>
          {narrowed ? "Clear them to see the rest." : explanation}
        </Empty>
      )}
      {total > cards.length && (
        <p className={styles.lead}>
          These are the newest {number(cards.length)} of {number(total)}. Filter to find the others.
        </p>
      )}
    </div>
  );
}

export function MyTasks({ board }: Props) {
  return (
    <List
      board={board}
      heading="Work"
      empty={["Nothing awaits you", "Your tasks, and your Roles' unassigned ones, arrive here."]}
      detail={work}
    />
  );
}

interface QueueProps extends Props {
  queue: Schema<"Queue">;
  loading: boolean;
}

export function Exceptions({ board, queue, loading }: QueueProps) {
  const { set } = useFilters();
  const causes = (card: Card) =>
    card.troubles
      .filter((trouble) => trouble.queue === queue)
      .map(({ message, proposal_id: proposal, address, pdf_page: page, count: all }) => (
        <p key={message}>
          <Link href={linkTo(card.case_id, { proposal, address, page })}>{plain(message)}</Link>
          {all > 1 && <span className="muted"> {count(all, "time")}</span>}
        </p>
      ));
  return (
    <div className={styles.queues}>
      <nav aria-label="Exception queues">
        {Object.entries(board.tallies.queues).map(([name, cases]) => (
          <button key={name} aria-current={name === queue} onClick={() => set({ queue: name })}>
            <span className="grow">{words(name)}</span>
            <span>{number(cases)}</span>
          </button>
        ))}
      </nav>
      <div>
        <p className={styles.lead}>
          <strong>{words(queue)}</strong> {QUEUES[queue]}
        </p>
        {loading ? (
          <Loading what="the queue" />
        ) : (
          <List
            board={board}
            heading="What is wrong"
            empty={["This queue is empty", "A case stays here only until its cause is mended."]}
            detail={causes}
          />
        )}
      </div>
    </div>
  );
}

export function DeadLetters({ board }: Props) {
  const { holds } = useSession();
  const operates = holds("hecate_operator") || holds("platform_administrator");
  return (
    <>
      {!operates && board.tallies.dead_letters > 0 && (
        <div className={styles.lead}>
          <RoleNeeded role="hecate_operator">
            Seeing a cause, redriving and cancelling take a HECATE operator or an administrator.
          </RoleNeeded>
        </div>
      )}
      <List
        board={board}
        heading="Failed step"
        empty={[
          "No dead letters",
          "A step that fails on every attempt waits here for an operator.",
        ]}
        detail={(card) => <Letter card={card} operates={operates} />}
      />
    </>
  );
}

function Letter({ card, operates }: { card: Card; operates: boolean }) {
  const { ask } = useMoving();
  const redrive = useWrite(
    () =>
      whereItStands(card, (version) => {
        const call = { params: about(card.case_id), headers: ifMatch(version) };
        return reply(api.POST("/pp/ingest-cases/{case_id}/redrive", call));
      }),
    { onSuccess: () => toast(`${card.case_id} is running again.`), onError: toastError },
  );
  if (!card.dead_letter) return null;
  const { step, cause, recorded_at: failedAt } = card.dead_letter;
  return (
    <div className="row">
      <div className="grow">
        {words(step)} <span className="muted small">{moment(failedAt)}</span>
        <p className="muted small">{cause}</p>
      </div>
      <Button
        small
        icon={RotateCw}
        disabled={!operates}
        busy={redrive.isPending}
        onClick={() => redrive.mutate()}
      >
        Redrive
      </Button>
      <Button small disabled={!operates} onClick={() => ask(card, { deed: "cancel" })}>
        Cancel run…
      </Button>
    </div>
  );
}
