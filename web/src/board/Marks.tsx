import { ListTodo, Lock, ShieldAlert, UsersRound } from "lucide-react";
import { PriorityBadge } from "../task/priority";
import { Badge } from "../ui/Badge";
import { actorName, count, number } from "../ui/words";
import { isOpen, type Card } from "./cards";

const names = (people: string[]) => people.map(actorName).join(", ");

/** Only what is out of the ordinary about a card's task. */
export function Marks({ card }: { card: Card }) {
  if (!isOpen(card)) return null;
  const { priority, delegates, unchecked, open_reviews, locked_by, exceptions } = card;
  return (
    <>
      {priority !== "normal" && <PriorityBadge priority={priority} />}
      {card.escalated && <Badge tone="red">Escalated</Badge>}
      {delegates.length > 0 && <Badge title={`To ${names(delegates)}`}>Delegated</Badge>}
      {unchecked > 0 && <Badge icon={ListTodo}>{number(unchecked)} to check</Badge>}
      {open_reviews > 0 && <Badge icon={UsersRound}>{count(open_reviews, "review")}</Badge>}
      {locked_by.length > 0 && (
        <Badge icon={Lock} title={`By ${names(locked_by)}`}>
          Locked
        </Badge>
      )}
      {exceptions > 0 && <Badge icon={ShieldAlert}>{count(exceptions, "exception")}</Badge>}
    </>
  );
}
