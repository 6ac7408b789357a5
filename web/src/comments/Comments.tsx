import { Paperclip } from "lucide-react";
import { download, type Schema } from "../api/client";
import { useCase } from "../case/context";
import { useFocus } from "../case/focus";
import { Button } from "../ui/Button";
import { Await } from "../ui/states";
import { toastError } from "../ui/toasts";
import { actorName, moment, number, words } from "../ui/words";
import styles from "./Comments.module.css";
import { Composer } from "./Composer";
import { useComments } from "./useComments";

/** The comments about a proposal or a chunk. Those of the case include all of these. */
export function Comments({ about }: { about: string }) {
  const whole = about === useCase().case.case_id;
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
      <Composer about={about} />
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
        <p>{marked(text, comment.mentions)}</p>
      )}
      {comment.attachments.length > 0 && (
        <div className={styles.chips}>
          {comment.attachments.map(({ attachment_id, filename, byte_size }) => (
            <Button
              key={attachment_id}
              small
              icon={Paperclip}
              onClick={() =>
                void download(`/pp/attachments/${attachment_id}`, filename).catch(toastError)
              }
            >
              <bdi className="clipped">{filename}</bdi>
              <span className="muted">{number(Math.ceil(byte_size / 1000))} kB</span>
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}

/** Only names that reached someone stand out. */
const marked = (text: string, mentions: string[]) =>
  text.split(/((?<![\w@/.-])@[a-z0-9](?:[a-z0-9._@-]*[a-z0-9])?)/i).map((part, index) =>
    index % 2 && mentions.includes(part.slice(1).toLowerCase()) ? (
      <strong key={index} className={styles.mention}>
        {part}
      </strong>
    ) : (
      part
    ),
  );
