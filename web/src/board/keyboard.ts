import { useShortcuts } from "../keys/shortcuts";
import { toast } from "../ui/toasts";
import { inSentence } from "../ui/words";
import type { Card } from "./cards";
import { useMoving } from "./moving";

/** The card that each element shows, for the keys that act on the one in focus. */
const shown = new WeakMap<Element, Card>();

/** The attributes of the element that shows a card. */
export const showing = (card: Card) => ({
  "data-card": "",
  ref: (element: HTMLElement | null) => {
    if (!element) return;
    shown.set(element, card);
    // The keyboard follows a card that moves to another column.
    return () => void (element.contains(document.activeElement) && focusCard(card.case_id));
  },
});

const titles = (within: ParentNode | null | undefined) => [
  ...(within?.querySelectorAll<HTMLElement>("a[data-case]") ?? []),
];

export function focusCard(caseId: string): void {
  // By then the card is drawn in its new place.
  setTimeout(() => {
    if (document.activeElement !== document.body) return;
    titles(document)
      .find((title) => title.dataset.case === caseId)
      ?.focus();
  });
}

function step(across: number, down: number): void {
  const lists = [...document.querySelectorAll("[data-cards]")].map(titles).filter((l) => l.length);
  const [here] = titles(document.activeElement?.closest("[data-card]"));
  const list = lists.findIndex((one) => here && one.includes(here));
  if (!here || list < 0) return lists[0]?.[0]?.focus();
  const to = lists[list + across] ?? [];
  to[Math.min((lists[list]?.indexOf(here) ?? 0) + down, to.length - 1)]?.focus();
}

export function useBoardKeys(): void {
  const { itemsFor } = useMoving();
  const act = (keys: string) => () => {
    const element = document.activeElement?.closest("[data-card]");
    const card = element && shown.get(element);
    const item = card && itemsFor(card).find((one) => one.keys === keys);
    if (item?.disabled) toast(`That takes a ${inSentence(card?.role ?? "")}.`, "amber");
    else item?.run();
  };
  useShortcuts("Cards", [
    { keys: "j", label: "Next card", run: () => step(0, 1) },
    { keys: "k", label: "Previous card", run: () => step(0, -1) },
    { keys: "l", label: "Next column", run: () => step(1, 0) },
    { keys: "h", label: "Previous column", run: () => step(-1, 0) },
    { keys: "a", label: "Advance, or admit", run: act("a") },
    { keys: "r", label: "Return for rework", run: act("r") },
    { keys: "c", label: "Claim, or release", run: act("c") },
  ]);
}
