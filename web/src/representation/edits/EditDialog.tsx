import { useState } from "react";
import { useWrite } from "../../api/queries";
import { useCase } from "../../case/context";
import { Collision } from "../../ui/Collision";
import { FormDialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { toast } from "../../ui/toasts";
import { WordDiff } from "../../ui/WordDiff";
import { words } from "../../ui/words";
import { lineOf, type Node } from "../reads";
import { Collided, joined, OPERATIONS, save, type Draft, type Sight, type Terms } from "./drafts";
import { Correct, Join, Reparent, Retype, Split } from "./fields";

const FIELDS = { correct: Correct, retype: Retype, reparent: Reparent, split: Split, join: Join };

function changesSomething({ operation, node }: Draft, terms: Terms): boolean {
  return {
    correct: typeof terms.text === "string" && terms.text.trim() !== node.content.text,
    retype:
      (terms.node_type ?? terms.label) !== undefined ||
      (terms.content_class ?? node.semantic_role) !== node.semantic_role,
    reparent: (terms.parent_id ?? node.parent_id) !== node.parent_id,
    split: terms.at !== undefined,
    join: true,
  }[operation];
}

export function EditDialog({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const { case_id } = useCase().case;
  const { operation, node } = draft;
  const [terms, setTerms] = useState<Terms>({});
  const [rationale, setRationale] = useState("");
  const write = useWrite(
    (base: Sight) => save(case_id, base, { operation, node_id: node.node_id, rationale, ...terms }),
    {
      onSuccess: () => {
        toast("Saved as a new version of the AST.");
        onClose();
      },
    },
  );
  const collided = write.error instanceof Collided ? write.error : null;
  const theirs = collided?.theirs;
  // A split is at an offset, which means nothing in other words.
  const stillApplies = operation !== "split" || theirs?.node.content.text === node.content.text;
  const Fields = FIELDS[operation];
  const mine = wanted(draft, terms);
  return (
    <FormDialog
      title={OPERATIONS[operation].title}
      action="Save edit"
      disabled={!changesSomething(draft, terms) || Boolean(collided)}
      busy={write.isPending}
      error={collided ? null : write.error}
      onSubmit={() => write.mutate(draft)}
      onClose={onClose}
    >
      {collided && (
        <Collision
          rival={collided.rival}
          theirs={
            theirs ? (
              <Side sight={theirs} node={theirs.node} was={draft} />
            ) : (
              "It is gone: it was joined to another, or the source is being read again."
            )
          }
          mine={<Side sight={draft} node={mine} was={draft} />}
          onKeepTheirs={onClose}
          onUseMine={theirs && stillApplies ? () => write.mutate(theirs) : undefined}
        />
      )}
      <Fields draft={draft} terms={terms} set={(more) => setTerms({ ...terms, ...more })} />
      <Field label="Reason">
        <textarea required value={rationale} onChange={(e) => setRationale(e.target.value)} />
      </Field>
    </FormDialog>
  );
}

function wanted({ node }: Draft, terms: Terms): Node {
  if (terms.at !== undefined) return node;
  return {
    ...node,
    node_type: terms.node_type ?? node.node_type,
    semantic_role: terms.content_class ?? node.semantic_role,
    parent_id: terms.parent_id ?? node.parent_id,
    identifier: { source_label: terms.label ?? node.identifier.source_label },
    content: { text: terms.text ?? node.content.text },
  };
}

/** One value of the node, marked where it departs from what both curators began with. */
function Side({ sight, node, was }: { sight: Sight; node: Node; was: Draft }) {
  const next = was.operation === "join" && joined(sight);
  return (
    <>
      <p className="muted small">
        {words(node.node_type)} · {words(node.semantic_role)}
        {node.parent_id !== was.node.parent_id && " · under another parent"}
      </p>
      <p className="source-text">
        <WordDiff before={lineOf(was.node)} after={lineOf(node)} side="after" />
      </p>
      {next && <p className="muted small">Followed by: {lineOf(next)}</p>}
    </>
  );
}
