import { create } from "zustand";
import type { Schema } from "../api/client";
import { useCase } from "../case/context";
import { useFocus } from "../case/focus";
import { Button } from "../ui/Button";
import { Refused } from "../ui/Notice";
import { Await } from "../ui/states";
import { actorName, moment, words } from "../ui/words";
import styles from "./Comments.module.css";
import { useAddComment, useComments } from "./useComments";

// What is typed and not yet sent outlives its tab or dialog.
const useDrafts = create<Record<string, string>>(() => ({}));

/** The comments about a proposal or a chunk. Those of the case include all of these. */
export function Comments({ about }: { about: string }) {
  const whole = about === useCase().case.case_id;
  const text = useDrafts((drafts) => drafts[about] ?? "");
  const setText = (typed: string) => useDrafts.setState({ [about]: typed });
  const add = useAddComment(about, () => setText(""));
  const send = () => text.trim() && !add.isPending && add.mutate(text);
  return (
    <section className={styles.comments} aria-label="Comments">
      <Await query={useComments()} what="the comments">
        {(all) => {
          const shown = all.filter((one) => whole || one.about === about);
          if (!shown.length)
            return (
              <p className="muted">No comments yet. Everyone who can see the case can read them.</p>
            );
          return (
            <ol>
              {shown.map((one) => (
                <Comment key={one.comment_id} comment={one} elsewhere={one.about !== about} />
              ))}
            </ol>
          );
        }}
      </Await>
      <textarea
        aria-label="Your comment"
        placeholder="Write a comment"
        maxLength={20_000}
        value={text}
        readOnly={add.isPending}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
          event.stopPropagation();
          send();
        }}
      />
      <Refused error={add.error} />
      <Button keys="$mod+Enter" busy={add.isPending} disabled={!text.trim()} onClick={send}>
        Add comment
      </Button>
    </section>
  );
}

function Comment({ comment, elsewhere }: { comment: Schema<"CommentView">; elsewhere: boolean }) {
  const [, setFocus] = useFocus();
  const { about, actor, text, stage, recorded_at } = comment;
  const node = /#node-(\d+)$/.exec(about)?.[1];
  const proposal = about.startsWith("PP-PROP-");
  const show = () =>
    setFocus({
      origin: "link",
      ...(node ? { position: Number(node), chunk: 1 } : { proposalId: about.split("#")[0] }),
    });
  return (
    <li>
      <div className="row wrap small">
        <strong>{actorName(actor)}</strong>
        <span className="muted grow">
          {words(stage)} · <time dateTime={recorded_at}>{moment(recorded_at)}</time>
        </span>
        {elsewhere && (proposal || node) && (
          <Button kind="quiet" small onClick={show}>
            {proposal ? "On a proposal" : "On a chunk"}
          </Button>
        )}
      </div>
      {text === null ? (
        <p className="muted">Hidden: the rights to the source have ended, and it may quote it.</p>
      ) : (
        <p>{text}</p>
      )}
    </li>
  );
}
