import { useQuery } from "@tanstack/react-query";
import { UserRound, UserRoundCheck, UserRoundMinus, UsersRound } from "lucide-react";
import { useState } from "react";
import { api, ifMatch, reply } from "../api/client";
import { useWrite } from "../api/queries";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Menu, type MenuItem } from "../ui/Menu";
import { toast, toastError } from "../ui/toasts";
import { actorName, inSentence, words } from "../ui/words";
import { about, isOpen, whereItStands, type Card } from "./cards";

/** Claiming, releasing and assigning, as items of a menu. */
export function useTaskItems(assign: (card: Card) => void): (card: Card) => MenuItem[] {
  const { me, holds } = useSession();
  const { mutate } = useWrite(
    ({ card, deed }: { card: Card; deed: "claim" | "release" }) =>
      whereItStands(card, (version) => {
        const call = { params: about(card.case_id), headers: ifMatch(version) };
        return reply(api.POST(`/pp/ingest-cases/{case_id}/${deed}`, call));
      }),
    {
      onSuccess: (_, { card, deed }) =>
        toast(`You have ${deed === "claim" ? "claimed" : "released"} ${card.case_id}.`),
      onError: toastError,
    },
  );
  const supervises = holds("knowledge_governance_approver") || holds("platform_administrator");
  return (card) => {
    const unless = (may: boolean) => (may ? {} : { disabled: true, note: words(card.role) });
    const mayAssign = unless(supervises || holds(card.role) || card.delegates.includes(me.name));
    const holding: MenuItem = card.assigned_to
      ? {
          label: "Release",
          icon: UserRoundMinus,
          keys: card.assigned_to === me.name ? "c" : undefined,
          run: () => mutate({ card, deed: "release" }),
          ...mayAssign,
        }
      : {
          label: "Claim",
          icon: UserRoundCheck,
          keys: "c",
          run: () => mutate({ card, deed: "claim" }),
          ...unless(holds(card.role)),
        };
    return [holding, { label: "Assign…", icon: UsersRound, run: () => assign(card), ...mayAssign }];
  };
}

/** Who holds the task of the case's stage, as a button that changes it. */
export function Assignee({ card }: { card: Card }) {
  const [assigning, setAssigning] = useState<Card | null>(null);
  const items = useTaskItems(setAssigning)(card).map((item) => ({ ...item, keys: undefined }));
  if (!isOpen(card)) return null;
  return (
    <>
      <Menu heading={`Task for a ${inSentence(card.role)}`} items={items}>
        <Button kind="quiet" small icon={UserRound}>
          {card.assigned_to ? actorName(card.assigned_to) : "Unassigned"}
        </Button>
      </Menu>
      {assigning && <AssignDialog card={assigning} onClose={() => setAssigning(null)} />}
    </>
  );
}

export function AssignDialog({ card, onClose }: { card: Card; onClose: () => void }) {
  const params = about(card.case_id);
  const people = useQuery({
    queryKey: ["case", card.case_id, "assignees"],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/assignees", { params })),
    staleTime: 0,
  });
  const [assignee, setAssignee] = useState(card.assigned_to ?? "");
  const assign = useWrite(
    () =>
      whereItStands(card, (version) => {
        const call = { params, body: { assignee }, headers: ifMatch(version) };
        return reply(api.POST("/pp/ingest-cases/{case_id}/assign", call));
      }),
    { onSuccess: onClose },
  );
  const hint = people.data?.items.length
    ? `Everyone here is a ${inSentence(card.role)}.`
    : `Nobody is a ${inSentence(card.role)}. An administrator can add someone.`;
  return (
    <FormDialog
      title={`Assign ${inSentence(card.current_stage)} of ${card.case_id}`}
      action="Assign"
      busy={assign.isPending}
      error={assign.error ?? people.error}
      onSubmit={assign.mutate}
      onClose={onClose}
    >
      <Field label="Assign to" hint={people.data && hint}>
        <select required value={assignee} onChange={(event) => setAssignee(event.target.value)}>
          <option value="">{people.isPending ? "Loading…" : "Choose a person"}</option>
          {people.data?.items.map((name) => (
            <option key={name} value={name}>
              {actorName(name)}
            </option>
          ))}
        </select>
      </Field>
    </FormDialog>
  );
}
