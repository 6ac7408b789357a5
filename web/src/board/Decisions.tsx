import { useState } from "react";
import { api, ifMatch, reply } from "../api/client";
import { useWrite } from "../api/queries";
import { unmetOf } from "../api/refusal";
import { Expiring } from "../task/Expiring";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { toast } from "../ui/toasts";
import { inSentence, plain, words } from "../ui/words";
import { about, isOpen, useHolds, whereItStands, type Card } from "./cards";
import { divide, useMoving, type Stage } from "./moving";
import { RoleNeeded } from "../session/RoleNeeded";
import { Title } from "./Title";

const GOVERNANCE = "knowledge_governance_approver";

interface Props {
  card: Card;
  onClose: () => void;
}

function useReason(label = "Reason", required = true) {
  const [text, setText] = useState("");
  const field = (
    <Field label={label} hint="It stays on the case's record.">
      <textarea
        data-autofocus
        required={required}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </Field>
  );
  return [text.trim(), field] as const;
}

const spelt = (error: Error | null) => error && new Error(plain(error.message));

export function Return({ card, stage, onClose }: Props & { stage?: Stage }) {
  const holds = useHolds(card);
  const [reached] = divide(card, useMoving().stagesOf(card));
  const [name, setName] = useState(
    (stage ?? reached.at(isOpen(card) ? -2 : -1) ?? reached[0])?.name,
  );
  const [reason, reasonField] = useReason();
  const expiring = reached.slice(reached.findIndex((one) => one.name === name));
  const may = [card.role, GOVERNANCE, ...expiring.slice(0, 1).map((one) => one.role)] as const;
  const write = useWrite(() =>
    whereItStands(card, (version) => {
      const body = { to_stage: name ?? card.current_stage, reason };
      const call = { params: about(card.case_id), body, headers: ifMatch(version) };
      return reply(api.POST("/pp/ingest-cases/{case_id}/return", call));
    }),
  );
  const onSuccess = () => {
    toast(`${card.case_id} is back at ${inSentence(name ?? "")}.`);
    onClose();
  };
  return (
    <FormDialog
      title={isOpen(card) ? `Return ${card.case_id} for rework` : `Lift the quarantine`}
      action="Return the case"
      disabled={!reason || !may.some(holds)}
      busy={write.isPending}
      error={spelt(write.error)}
      onSubmit={() => write.mutate(undefined, { onSuccess })}
      onClose={onClose}
    >
      <Title card={card} />
      {!may.some(holds) && (
        <RoleNeeded role={card.role}>Returning it takes a {inSentence(card.role)}.</RoleNeeded>
      )}
      <Field label="Return to">
        <select value={name} onChange={(event) => setName(event.target.value)}>
          {reached.map((one) => (
            <option key={one.name} value={one.name}>
              {words(one.name)}
            </option>
          ))}
        </select>
      </Field>
      {may.some(holds) && <Expiring caseId={card.case_id} stage={name ?? card.current_stage} />}
      {reasonField}
    </FormDialog>
  );
}

const STOPS = {
  quarantine: ["Quarantine", "quarantined", "Work stops until someone lifts the quarantine."],
  reject: ["Reject", "rejected", "Nothing of it is admitted. This cannot be undone."],
  cancel: [
    "Withdraw",
    "withdrawn",
    "Its run ends, and nothing is admitted. This cannot be undone.",
  ],
} as const;

export function Stop({ card, deed, onClose }: Props & { deed: keyof typeof STOPS }) {
  const holds = useHolds(card);
  const [verb, state, effect] = STOPS[deed];
  const [reason, reasonField] = useReason();
  const may = deed === "cancel" || holds(card.role) || holds(GOVERNANCE);
  const write = useWrite(() =>
    whereItStands(card, (version) => {
      const call = { params: about(card.case_id), body: { reason }, headers: ifMatch(version) };
      return reply(api.POST(`/pp/ingest-cases/{case_id}/${deed}`, call));
    }),
  );
  const onSuccess = () => {
    toast(`${card.case_id} is ${state}.`);
    onClose();
  };
  return (
    <FormDialog
      title={`${verb} ${card.case_id}`}
      action={verb}
      danger
      disabled={!reason || !may}
      busy={write.isPending}
      error={spelt(write.error)}
      onSubmit={() => write.mutate(undefined, { onSuccess })}
      onClose={onClose}
    >
      <Title card={card} />
      <p className="muted">{effect}</p>
      {!may && <RoleNeeded role={card.role}>This takes a {inSentence(card.role)}.</RoleNeeded>}
      {reasonField}
    </FormDialog>
  );
}

/** True once admitted. Where it takes two approvals, the first is recorded instead. */
async function admit(card: Card, rationale?: string): Promise<boolean> {
  const [params, headers] = [about(card.case_id), ifMatch(card.version)];
  const { document_id } = await reply(api.GET("/pp/ingest-cases/{case_id}", { params }));
  try {
    await api.POST("/pp/knowledge-documents/{document_id}/admit", {
      params: { path: { document_id: document_id ?? "" } },
      body: { case_id: card.case_id, rationale },
      headers,
    });
    return true;
  } catch (error) {
    if (!unmetOf(error).some((one) => one.code === "four_eyes")) throw error;
    const body = { comment: rationale };
    await api.POST("/pp/ingest-cases/{case_id}/advance", { params, body, headers });
    return false;
  }
}

export function Admit({ card, onClose }: Props) {
  const may = useHolds(card)(card.role);
  const { ask } = useMoving();
  const [rationale, rationaleField] = useReason("Rationale (optional)", false);
  const write = useWrite(() => admit(card, rationale || undefined), {
    onError: (error) => unmetOf(error).length && ask(card, { deed: "explain", error }),
    onSuccess: (admitted) => {
      if (!admitted) return ask(card, { deed: "explain", error: null });
      toast(`${card.case_id} is admitted.`);
      onClose();
    },
  });
  return (
    <FormDialog
      title={`Admit ${card.case_id}`}
      action="Admit"
      disabled={!may}
      busy={write.isPending}
      error={spelt(write.error)}
      onSubmit={write.mutate}
      onClose={onClose}
    >
      <Title card={card} />
      <p className="muted">
        It becomes searchable in this scope. Nothing is published or activated.
      </p>
      {!may && <RoleNeeded role={card.role}>Admission takes a {inSentence(card.role)}.</RoleNeeded>}
      {rationaleField}
    </FormDialog>
  );
}
