import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { useCase } from "../case/context";
import { useFocus, type Focus } from "../case/focus";
import { isMeaning } from "../knowledge/shapes";
import { namesNodes, usePlace } from "../case/place";
import {
  conflictOf,
  focusOn,
  isAwaiting,
  isRetired,
  stageNamed,
  type Finding,
  type Proposal,
} from "./model";
import { useProposal, useProposals } from "./queries";

export const findingKey = ({ code, locator }: Finding) =>
  [code, locator?.pdf_page, locator?.address].join(":");

/** What was last chosen in another pane. It stays while the curator works on this stage. */
export function useSelection(): Focus | null {
  const [focus] = useFocus();
  const place = usePlace();
  const task = stageNamed(useCase())?.task_id;
  const [kept, keep] = useState<{ placed: Focus | null; task: typeof task }>();
  const placed = useMemo(() => {
    if (!namesNodes(focus) || !place) return focus;
    const { first, last, address, pdf_page } = place;
    return {
      ...focus,
      position: first,
      last,
      address: address ?? undefined,
      page: pdf_page ?? undefined,
    };
  }, [focus, place]);
  if (focus?.origin !== "review" && placed !== kept?.placed) keep({ placed, task });
  return kept && kept.task === task ? kept.placed : null;
}

/** A stage that opens on a conflict or an assertion opens the other panes on its passage. */
export function useOpeningFocus(): void {
  const [bench, [focus, setFocus]] = [useCase(), useFocus()];
  const first = bench.exceptions.find(isAwaiting);
  const placed = first && (first.field === "extraction_conflict" || isMeaning(first.field));
  const show = useEffectEvent(() => {
    if (first && (!focus || focus.origin === "review")) setFocus(focusOn(first));
  });
  useEffect(() => {
    if (placed) show();
  }, [placed, bench.case.current_stage]);
}

function isAt(selection: Focus, page?: number | null, address?: string | null): boolean {
  if (selection.address && address) return selection.address === address;
  return !!page && selection.page === page && !address === !selection.address;
}

export function isSelected(selection: Focus | null, finding: Finding): boolean {
  if (!selection || selection.proposalId) return false;
  if (selection.findingKey)
    return [finding.code, findingKey(finding)].includes(selection.findingKey);
  return isAt(selection, finding.locator?.pdf_page, finding.locator?.address);
}

export function useSelectedProposals(selection: Focus | null): Proposal[] {
  const bench = useCase();
  const { proposalId, position, last, chunk } = selection ?? {};
  const named = useProposal(proposalId).data;
  const quoting = useProposals(
    { position, last },
    position !== undefined && !proposalId && !chunk,
  ).items;
  if (!selection || selection.findingKey) return [];
  if (proposalId) return named?.case_id === bench.case.case_id ? [named] : [];
  const conflicts = bench.exceptions.filter((one) => {
    const conflict = conflictOf(one);
    return conflict && isAt(selection, conflict.pdf_page, conflict.address);
  });
  return [...conflicts, ...quoting.filter((one) => !isRetired(one))];
}
