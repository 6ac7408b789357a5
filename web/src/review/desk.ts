import { createContext, use, useRef, useState } from "react";
import { queries } from "../api/queries";
import { useCase } from "../case/context";
import {
  isAwaiting,
  stageNamed,
  type Action,
  type Bench,
  type FieldName,
  type Finding,
  type Proposal,
} from "./model";

export type Ending = "reject" | "quarantine" | "cancel";

/** A dialog, with what its curator was looking at on opening it. */
export type Form =
  | { name: "decide"; proposal: Proposal; action: Action; draft?: unknown }
  | { name: "evidence" | "comment" | "provenance"; proposal: Proposal }
  | { name: "propose"; field?: FieldName }
  | { name: "except"; findings: Finding[] }
  | { name: "return"; stage?: string }
  | { name: "end"; how: Ending }
  | { name: "access" | "promotion" }
  | { name: "approve" | "admit" | "rights" | "external" | "upload" };

export const NEXT_ACTION = "next action";

export type Tab = "stage" | "task" | "comments" | "history";

/** Dialogs are kept here and not in the cards, so that a draft outlives its proposal's card. */
export function useNewDesk() {
  const bench = useCase();
  const [tab, setTab] = useState<Tab>("stage");
  const [form, setForm] = useState<Form | null>(null);
  const [cursor, setCursor] = useState<{ id: string; task: string } | null>(null);
  const wanted = useRef<string>(null);
  // A stage that is returned or entered has a new task, and starts at its first exception.
  const task = stageNamed(bench)?.task_id ?? "";
  const mark = (id: string) => setCursor({ id, task });

  function goTo(id: string) {
    wanted.current = id;
    setTab("stage");
    mark(id);
  }

  return {
    tab,
    setTab,
    form,
    open: setForm,
    close: () => setForm(null),
    /** The proposal that the keys act on. */
    current: cursor?.task === task ? cursor.id : bench.exceptions.find(isAwaiting)?.proposal_id,
    mark,
    goTo,
    /** True once for the card or button that is to take the keyboard. */
    claim(id: string) {
      if (wanted.current !== id) return false;
      wanted.current = null;
      // A menu that was opened while the reply was on its way would close.
      return !document.querySelector("[role=menu][data-state=open]");
    },
    /** To the next exception or, after the last, to the next action. */
    moveOn(from?: Proposal) {
      const now = queries.getQueryData<Bench>(["case", bench.case.case_id, "workbench"]) ?? bench;
      const waiting = now.exceptions.filter(
        (one) => isAwaiting(one) && one.proposal_id !== from?.proposal_id,
      );
      const next =
        waiting.find((one) => one.field === from?.field && one.proposal_id > from.proposal_id) ??
        waiting[0];
      setForm(null);
      if (next) return goTo(next.proposal_id);
      wanted.current = NEXT_ACTION;
      setCursor({ id: NEXT_ACTION, task: "" });
    },
  };
}

type Desk = ReturnType<typeof useNewDesk>;
export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error("useDesk needs a ReviewPane above it.");
  return desk;
}
