import { useQuery } from "@tanstack/react-query";
import { CircleAlert } from "lucide-react";
import { Link } from "wouter";
import { api, reply, type Schema } from "../api/client";
import { isStale, Refusal, unmetOf } from "../api/refusal";
import { benchQuery } from "../case/context";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { actorName, count, inSentence, plain, words } from "../ui/words";
import { about, linkTo, useCard, useHolds, type Card } from "./cards";
import styles from "./Missing.module.css";
import { divide, useMoving } from "./moving";
import { RoleNeeded } from "../session/RoleNeeded";
import { Title } from "./Title";

type Finding = Schema<"Finding">;
type Proposal = Schema<"ProposalView">;

const PROPOSAL_ID = /PP-PROP-\d+/g;

/** The field that mends a condition, where its message does not name one. */
const FIELD_OF: Record<string, Schema<"Field">> = {
  official_source_unverified: "official_source",
  successor_of_higher_risk: "version_lineage",
  right_not_granted: "rights_record",
  rights_open_ended: "rights_record",
  characters_unaccounted: "document_ast",
  no_paragraphs: "structural_inventory",
  no_ars: "structural_inventory",
  fragment_without_chunk: "chunk_plan",
  changes_undisposed: "change_disposition",
};

interface Props {
  card: Card;
  /** Null where an approval was recorded, and a second is needed. */
  error: Error | null;
  onClose: () => void;
}

/** Why a card stayed where it was, with a link to each thing that is missing. */
export function Missing({ card: seen, error, onClose }: Props) {
  const [{ me }, holds] = [useSession(), useHolds(seen)];
  const { ask, stagesOf } = useMoving();
  const card = useCard(seen.case_id).data ?? seen;
  const [params, stage] = [about(card.case_id), card.current_stage];
  const bench = useQuery(benchQuery(card.case_id)).data;
  const proposals = useQuery({
    queryKey: ["case", card.case_id, "proposals to link", stage],
    queryFn: () =>
      reply(
        api.GET("/pp/ingest-cases/{case_id}/proposals", {
          params: { ...params, query: { stage, limit: 30 } },
        }),
      ),
  }).data?.items;
  const unmet = bench?.gate?.unmet ?? unmetOf(error);
  const moved = stage !== seen.current_stage || card.column !== seen.column;
  const approved = card.approved_by.includes(me.name);
  const forbidden = error instanceof Refusal && error.status === 403;
  const unexplained = error && !unmetOf(error).length && !forbidden;
  const deed = divide(card, stagesOf(card))[1].length ? "advance" : "admit";
  return (
    <Dialog
      title={
        error ? `${card.case_id} cannot advance yet` : `${card.case_id} needs a second approval`
      }
      onClose={onClose}
    >
      <DialogBody>
        <Title card={card} />
        {moved ? (
          <Notice>Someone has moved it to {inSentence(card.column)} meanwhile.</Notice>
        ) : approved ? (
          <RoleNeeded role={card.role} except={card.approved_by}>
            Your approval is recorded. A second {inSentence(card.role)} must approve too
            {bench?.four_eyes_reason && `, because ${plain(bench.four_eyes_reason)}`}.
          </RoleNeeded>
        ) : !holds(card.role) ? (
          <RoleNeeded role={card.role} except={card.approved_by}>
            Approving {inSentence(stage)} takes a {inSentence(card.role)}.
          </RoleNeeded>
        ) : unexplained ? (
          <Notice tone="amber">
            {isStale(error)
              ? "Someone changed the case as you moved it. Look at it, or try again."
              : plain(error.message)}
          </Notice>
        ) : (
          !unmet.length && (
            <Notice tone="green">
              {card.approved_by.map((name) => `${actorName(name)} has approved it. `)}
              Nothing else is missing.
            </Notice>
          )
        )}
        {!moved && (
          <ul className={styles.conditions} aria-label="What is missing">
            {unmet.map((one, index) => (
              <Condition key={index} card={card} finding={one} proposals={proposals ?? []} />
            ))}
          </ul>
        )}
      </DialogBody>
      <footer className={styles.footer}>
        <Link href={linkTo(card.case_id)} data-autofocus>
          Open the case
        </Link>
        <Button onClick={onClose}>Not now</Button>
        {!moved && !approved && !unmet.length && holds(card.role) && (
          <Button kind="primary" onClick={() => ask(card, { deed })}>
            Approve {inSentence(stage)}
          </Button>
        )}
      </footer>
    </Dialog>
  );
}

function Condition(props: { card: Card; finding: Finding; proposals: Proposal[] }) {
  const { card, finding, proposals } = props;
  const field = FIELD_OF[finding.code] ?? /^The required field (\w+)/.exec(finding.message)?.[1];
  const ofField = proposals.findLast((one) => one.field === field && one.status !== "superseded");
  const proposal = finding.message.match(PROPOSAL_ID)?.[0] ?? ofField?.proposal_id;
  const { address, pdf_page: page } = finding.locator ?? {};
  const undecided = finding.code === "proposals_undecided";
  const message = undecided
    ? `${count(card.undecided, "proposal awaits", "proposals await")} a Decision.`
    : finding.code === "field_required" && field
      ? `${words(field)} is required, and not yet accepted.`
      : plain(finding.message);
  return (
    <li>
      <CircleAlert />
      <div>
        <Link
          href={linkTo(
            card.case_id,
            proposal ? { proposal } : { finding: finding.code, address, page },
          )}
        >
          {page && `Page ${page}: `}
          {message}
        </Link>
        {finding.code !== "field_required" && (
          <p className="muted">{plain(finding.remedy ?? "")}</p>
        )}
      </div>
    </li>
  );
}
