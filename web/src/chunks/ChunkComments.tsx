import type { Schema } from "../api/client";
import { Comments } from "../comments/Comments";
import { useComments } from "../comments/useComments";
import { Dialog, DialogBody } from "../ui/Dialog";
import { actorName, number } from "../ui/words";
import type { Chunk, Plan } from "./wording";

type Comment = Schema<"CommentView">;

/** A comment names a node, so it stays with that node's text through splits and merges. */
export function commentsOn(all: Comment[] | undefined, plan: Plan, chunk: Chunk): Comment[] {
  return (all ?? []).filter(({ about }) => {
    const [planId, node] = about.split("#node-");
    return (
      planId === plan.chunk_plan_id && chunk.first <= Number(node) && Number(node) <= chunk.last
    );
  });
}

interface Props {
  plan: Plan;
  chunk: Chunk;
  onClose: () => void;
}

export function ChunkComments({ plan, chunk, onClose }: Props) {
  const about = `${plan.chunk_plan_id}#node-${chunk.first}`;
  const taken = commentsOn(useComments().data, plan, chunk).filter((one) => one.about !== about);
  return (
    <Dialog title={`Comments: chunk ${number(chunk.sequence)}`} onClose={onClose}>
      <DialogBody>
        {taken.length > 0 && <h3 className="overline">On text that this chunk has taken in</h3>}
        {taken.map((one) => (
          <p key={one.comment_id}>
            <strong>{actorName(one.actor)}</strong> {one.text}
          </p>
        ))}
        <Comments about={about} />
      </DialogBody>
    </Dialog>
  );
}
