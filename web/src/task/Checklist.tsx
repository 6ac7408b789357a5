import { api, type Schema } from "../api/client";
import { useCasePath } from "../review/queries";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { actorName } from "../ui/words";
import { Ask, Entry, HIDDEN, Part, textOf, Words } from "./parts";
import { usePress, useStanding, type Task } from "./task";

export function Checklist({ task }: { task: Task }) {
  const params = useCasePath();
  const add = (form: FormData) =>
    api.POST("/pp/ingest-cases/{case_id}/checklist", {
      params,
      body: { text: textOf(form, "text") },
    });
  const action = useStanding().organises && (
    <Ask label="Add an item" title="Add to the checklist" action="Add" done="Added." send={add}>
      <Field label="What must be done" hint="The Gate waits until it is checked off.">
        <input name="text" required maxLength={500} />
      </Field>
    </Ask>
  );
  return (
    <Part title="Checklist" empty="Nothing to check off." action={action}>
      {task.checklist.map((item) => (
        <Item key={item.item_id} item={item} />
      ))}
    </Part>
  );
}

function Item({ item }: { item: Schema<"ChecklistItemView"> }) {
  const [{ name, curates, supervises, organises }, press] = [useStanding(), usePress()];
  const { item_id, checked_by, added_by } = item;
  const params = { path: { item_id } };
  const check = (note?: string) =>
    api.POST("/pp/checklist-items/{item_id}/check", { params, body: { note } });
  const toggle = () =>
    checked_by
      ? press("Open again.", () => api.POST("/pp/checklist-items/{item_id}/uncheck", { params }))
      : press("Checked off.", () => check());
  const remove = () => api.POST("/pp/checklist-items/{item_id}/remove", { params });
  const origin = added_by ? `Added by ${actorName(added_by)}` : "From the profile";
  return (
    <Entry
      head={
        <label>
          <input type="checkbox" checked={!!checked_by} disabled={!curates} onChange={toggle} />
          {item.text ?? HIDDEN}
        </label>
      }
      actions={
        !checked_by && (
          <>
            {curates && (
              <Ask
                label="Add evidence"
                title="Check off with evidence"
                action="Check off"
                done="Checked off."
                send={(form) => check(textOf(form, "words"))}
              >
                <p>{item.text}</p>
                <Words label="The evidence, or where it is" />
              </Ask>
            )}
            {added_by && (supervises || (organises && added_by === name)) && (
              <Button kind="quiet" small onClick={() => press("Removed.", remove)}>
                Remove
              </Button>
            )}
          </>
        )
      }
    >
      {item.note && <q>{item.note}</q>}
      {checked_by ? `Checked by ${actorName(checked_by)}` : origin}
    </Entry>
  );
}
