import { ArrowRight, Ban, BadgeCheck, ShieldAlert, Undo2, Upload, XCircle } from "lucide-react";
import { useState, type ReactNode } from "react";
import { api, ifMatch, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { useSession } from "../session/session";
import { Dialog, DialogBody } from "../ui/Dialog";
import type { MenuItem } from "../ui/Menu";
import { toast } from "../ui/toasts";
import { inSentence, words } from "../ui/words";
import { AssignDialog, useTaskItems } from "./Assignee";
import { CaptureSource } from "./CaptureSource";
import { about, isOpen, useCard, type Card } from "./cards";
import { Admit, Return, Stop } from "./Decisions";
import { focusCard } from "./keyboard";
import { Missing } from "./Missing";
import { divide, MovingContext, type Move } from "./moving";
import { Skip } from "./Skip";

interface Props {
  plans: Schema<"Board">["plans"];
  children: ReactNode;
}

/** Carries out what is asked of cards, whether by a drag, a key or a menu. */
export function Moves({ plans, children }: Props) {
  const { me, holds } = useSession();
  // The card is kept as it was seen, so that a write carries that version.
  const [asked, setAsked] = useState<{ card: Card; move: Move } | null>(null);
  const stagesOf = (card: Card) => plans[card.plan] ?? [];
  const advance = useWrite(
    (card: Card) => {
      const call = { params: about(card.case_id), headers: ifMatch(card.version) };
      return reply(api.POST("/pp/ingest-cases/{case_id}/advance", call));
    },
    {
      onError: (error, card) => ask(card, { deed: "explain", error }),
      onSuccess: ({ current_stage: stage }, card) => {
        if (stage === card.current_stage) return ask(card, { deed: "explain", error: null });
        toast(`${card.case_id} has moved on to ${inSentence(stage)}.`);
      },
    },
  );

  const pending = advance.isPending ? advance.variables.case_id : undefined;

  function ask(card: Card, move: Move) {
    setAsked(move.deed === "advance" ? null : { card, move });
    if (move.deed === "advance" && pending !== card.case_id) advance.mutate(card);
  }

  const taskItems = useTaskItems((card) => ask(card, { deed: "assign" }));

  function itemsFor(card: Card): MenuItem[] {
    if (card.column === "completed") return [];
    const [reached, [next]] = divide(card, stagesOf(card));
    const to = (move: Move, may = true, role: string = card.role) => ({
      run: () => ask(card, move),
      ...(!may && { disabled: true, note: words(role) }),
    });
    const curates = holds(card.role) || card.delegates.includes(me.name);
    const decides = curates || holds("knowledge_governance_approver");
    const returns = decides || reached.some((stage) => holds(stage.role));
    const withdraws =
      card.submitted_by === me.name || holds("hecate_operator") || holds("platform_administrator");
    const onwards: MenuItem =
      card.case_status === "new"
        ? { label: "Give it its source…", icon: Upload, ...to({ deed: "capture" }) }
        : next
          ? {
              label: `Advance to ${inSentence(next.name)}`,
              icon: ArrowRight,
              ...to({ deed: "advance" }),
            }
          : { label: "Admit…", icon: BadgeCheck, ...to({ deed: "admit" }) };
    const back = { icon: Undo2, keys: "r", ...to({ deed: "return" }, returns) };
    const ending: MenuItem[] = [
      { label: "Reject…", icon: XCircle, danger: true, ...to({ deed: "reject" }, decides) },
      { label: "Withdraw…", icon: Ban, ...to({ deed: "cancel" }, withdraws, "its submitter") },
    ];
    if (!isOpen(card)) return [{ label: "Lift the quarantine…", ...back }, ...ending];
    return [
      { ...onwards, keys: "a" },
      { label: "Return for rework…", ...back },
      ...taskItems(card).map((item, index) => ({ ...item, apart: index === 0 })),
      {
        label: "Quarantine…",
        icon: ShieldAlert,
        apart: true,
        ...to({ deed: "quarantine" }, decides),
      },
      ...ending,
    ];
  }

  const close = () => {
    setAsked(null);
    if (asked) focusCard(asked.card.case_id);
  };
  return (
    <MovingContext value={{ stagesOf, ask, itemsFor, pending }}>
      {children}
      {asked && <Asking key={asked.move.deed} {...asked} onClose={close} />}
    </MovingContext>
  );
}

function Asking({ move, ...props }: { card: Card; move: Move; onClose: () => void }) {
  switch (move.deed) {
    case "explain":
      return <Missing {...props} error={move.error} />;
    case "skip":
      return <Skip {...props} column={move.column} />;
    case "return":
      return <Return {...props} stage={move.stage} />;
    case "admit":
      return <Admit {...props} />;
    case "assign":
      return <AssignDialog {...props} />;
    case "capture":
      return <Capture {...props} />;
    case "quarantine":
    case "reject":
    case "cancel":
      return <Stop {...props} deed={move.deed} />;
  }
}

function Capture({ card, onClose }: { card: Card; onClose: () => void }) {
  const filename = useCard(card.case_id).data?.filename;
  return (
    <Dialog title={`Give ${card.case_id} its source`} onClose={onClose}>
      <DialogBody>
        {filename ? (
          <p role="status">{filename} is captured.</p>
        ) : (
          <CaptureSource caseId={card.case_id} version={card.version} />
        )}
      </DialogBody>
    </Dialog>
  );
}
