import { useState } from "react";
import { api } from "../api/client";
import { isOpen, nameOf, useBoard } from "../board/cards";
import { useCasePath } from "../review/queries";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { CaseLink } from "../ui/CaseLink";
import { Field } from "../ui/Field";
import { inSentence, words } from "../ui/words";
import { Ask, Entry, Part, textOf } from "./parts";
import { usePress, useStanding, type Task } from "./task";

const SUGGESTED = "cases-to-wait-for";

export function Dependencies({ task }: { task: Task }) {
  const [params, press, { name, organises, supervises }] = [
    useCasePath(),
    usePress(),
    useStanding(),
  ];
  const add = (form: FormData) =>
    api.POST("/pp/ingest-cases/{case_id}/dependencies", {
      params,
      body: { waits_for: textOf(form, "case"), until_stage: textOf(form, "stage") || null },
    });
  const remove = (dependency_id: string) =>
    press("The case no longer waits for it.", () =>
      api.POST("/pp/dependencies/{dependency_id}/remove", { params: { path: { dependency_id } } }),
    );
  const action = organises && (
    <Ask
      label="Wait for a case"
      title="Wait for another case"
      action="Wait"
      done="Added."
      send={add}
    >
      <p className="muted">No Gate of this case opens until the other has got that far.</p>
      <Awaited except={task.case_id} />
    </Ask>
  );
  const link = (id: string) => <CaseLink id={id} />;
  return (
    <Part title="Dependencies" empty="It waits for no other case." action={action}>
      {[
        ...task.dependencies.map((one) => (
          <Entry
            key={one.dependency_id}
            head={
              <>
                {words(one.until_stage ?? "admission")} of {link(one.waits_for)}
              </>
            }
            badge={one.met ? <Badge tone="green">Met</Badge> : <Badge tone="amber">Awaited</Badge>}
            actions={
              task.open &&
              (supervises || one.added_by === name) && (
                <Button kind="quiet" small onClick={() => remove(one.dependency_id)}>
                  Remove
                </Button>
              )
            }
          >
            {words(one.case_status)}, at {inSentence(one.current_stage)}
          </Entry>
        )),
        ...task.awaited_by.map((id) => (
          <Entry key={id} head={<>{link(id)} waits for this case</>} />
        )),
      ]}
    </Part>
  );
}

function Awaited({ except }: { except: string }) {
  const [typed, setTyped] = useState("");
  const board = useBoard({ q: typed.trim() || undefined, limit: 5 }).data;
  const cards = (board?.columns.flatMap((column) => column.cards) ?? []).filter(
    (card) => isOpen(card) && card.case_id !== except,
  );
  const plan = cards.find((card) => card.case_id === typed.trim())?.plan;
  return (
    <>
      <Field label="Case" hint="Its id. Type words of its title to find it.">
        <input
          name="case"
          required
          maxLength={200}
          autoComplete="off"
          list={SUGGESTED}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
      <datalist id={SUGGESTED}>
        {cards.map((card) => (
          <option key={card.case_id} value={card.case_id} label={nameOf(card)} />
        ))}
      </datalist>
      <Field label="Until">
        <select name="stage">
          <option value="">It is admitted</option>
          {board?.plans[plan ?? ""]?.map(({ name }) => (
            <option key={name} value={name}>
              {words(name)} is approved
            </option>
          ))}
        </select>
      </Field>
    </>
  );
}
