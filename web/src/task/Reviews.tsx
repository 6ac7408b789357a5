import { api, type Schema } from "../api/client";
import { GOVERNANCE } from "../review/authority";
import { useCasePath } from "../review/queries";
import { useSession } from "../session/session";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Await } from "../ui/states";
import { actorName, words } from "../ui/words";
import { useReviewers } from "./Delegations";
import { Ask, Entry, Part, textOf, Words } from "./parts";
import { usePress, useStanding, type Task } from "./task";
import styles from "./task.module.css";

type Review = Schema<"ReviewView">;

export function Reviews({ task }: { task: Task }) {
  const [params, { name, organises }] = [useCasePath(), useStanding()];
  const asked = task.reviews.filter((one) => !one.cancelled_by).map((one) => one.reviewer);
  async function request(form: FormData) {
    const reviewers = form.getAll("reviewers") as string[];
    if (!reviewers.length) throw new Error("Choose at least one reviewer.");
    const body = { reviewers, question: textOf(form, "words") || null };
    await api.POST("/pp/ingest-cases/{case_id}/reviews", { params, body });
  }
  const action = organises && (
    <Ask label="Ask for reviews" title="Ask for reviews" action="Ask" done="Asked." send={request}>
      <p className="muted">They review at the same time, and the Gate waits for each of them.</p>
      <Reviewers except={[name, ...asked]} />
      <Words label="Question" optional />
    </Ask>
  );
  return (
    <Part title="Parallel reviews" empty="Nobody has been asked." action={action}>
      {task.reviews.map((one) => (
        <Entry
          key={one.review_id}
          head={actorName(one.reviewer)}
          badge={<Verdict review={one} />}
          actions={task.open && !one.cancelled_by && <Answers review={one} />}
        >
          {(one.remark ?? one.question) && <q>{one.remark ?? one.question}</q>}
          Asked by {actorName(one.requested_by)}
          {one.cancelled_by && ` · cancelled by ${actorName(one.cancelled_by)}`}
          {one.outdated && " · the stage has changed since"}
        </Entry>
      ))}
    </Part>
  );
}

function Verdict({ review: { verdict, cancelled_by } }: { review: Review }) {
  if (cancelled_by) return <Badge>{verdict === "objected" ? "Overruled" : "Cancelled"}</Badge>;
  if (!verdict) return <Badge tone="blue">Awaited</Badge>;
  return <Badge tone={verdict === "endorsed" ? "green" : "red"}>{words(verdict)}</Badge>;
}

function Answers({ review }: { review: Review }) {
  const [{ name, supervises }, { holds }, press] = [useStanding(), useSession(), usePress()];
  const params = { path: { review_id: review.review_id } };
  const give = (verdict: Schema<"Verdict">) => (form: FormData) =>
    api.POST("/pp/reviews/{review_id}/give", {
      params,
      body: { verdict, remark: textOf(form, "words") || null },
    });
  if (name === review.reviewer)
    return (
      <>
        <Ask label="Endorse" title="Endorse the stage" done="Endorsed." send={give("endorsed")}>
          <Words label="Remark" optional />
        </Ask>
        <Ask label="Object" title="Object" danger done="Objected." send={give("objected")}>
          <Words label="Why" />
        </Ask>
      </>
    );
  const objected = review.verdict === "objected";
  const asker = name === review.requested_by;
  const may = objected ? holds(GOVERNANCE) && !asker : !review.verdict && (supervises || asker);
  const cancel = () => api.POST("/pp/reviews/{review_id}/cancel", { params });
  return (
    may && (
      <Button kind="quiet" small onClick={() => press("The Gate no longer waits for it.", cancel)}>
        {objected ? "Overrule" : "Cancel"}
      </Button>
    )
  );
}

function Reviewers({ except }: { except: string[] }) {
  const [query, people] = useReviewers(except);
  return (
    <Await query={query} what="your colleagues">
      {() => (
        <fieldset className={styles.people}>
          <legend>Reviewers</legend>
          {people.map(({ name }) => (
            <label key={name} className="row">
              <input type="checkbox" name="reviewers" value={name} /> {actorName(name)}
            </label>
          ))}
          {!people.length && <p className="muted">There is nobody left to ask.</p>}
        </fieldset>
      )}
    </Await>
  );
}
