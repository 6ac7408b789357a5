import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, ifMatch, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Await } from "../ui/states";
import styles from "./rights.module.css";
import { States } from "./RightsTable";
import { named, permissions, withPermission, type Terms } from "./terms";

type Written =
  "rights_holder" | "permission_basis" | "rights_scope" | "attribution" | "valid_until";
type Changed = { target: { value: string } };

const lines = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);

interface Props {
  old?: Schema<"PublisherView">;
  onClose: () => void;
}

export function PublisherDialog({ old, onClose }: Props) {
  const [terms, setTerms] = useState<Terms>(old?.profile.terms ?? {});
  const [draft, setDraft] = useState({
    name: old?.name ?? "",
    publisher: old?.profile.publisher ?? "",
    aliases: old?.profile.aliases?.join("\n") ?? "",
    prefixes: old?.profile.url_prefixes?.join("\n") ?? "",
    evidence: old?.profile.evidence ?? "",
  });
  const { name, publisher, evidence } = draft;
  const found = { aliases: lines(draft.aliases), url_prefixes: lines(draft.prefixes) };
  const body = { publisher, evidence, terms, ...found };
  const save = useWrite(
    () =>
      old
        ? api.POST("/pp/publisher-profiles/{publisher}/versions", {
            params: { path: { publisher: name } },
            headers: ifMatch(old.version),
            body,
          })
        : api.POST("/pp/publisher-profiles", { body: { name, ...body } }),
    { onSuccess: onClose },
  );
  const rights = useQuery({
    queryKey: ["fixed", "rights"],
    queryFn: () => reply(api.GET("/pp/rights")),
  });
  const bind = (key: keyof typeof draft) => ({
    value: draft[key],
    onChange: ({ target }: Changed) => setDraft({ ...draft, [key]: target.value }),
  });
  const term = (key: Written) => ({
    value: terms[key] ?? "",
    onChange: ({ target }: Changed) => setTerms({ ...terms, [key]: target.value || null }),
  });
  return (
    <FormDialog
      title={old ? `Revise ${old.name}` : "Add a Publisher Profile"}
      action={old ? "Save a new version" : "Add"}
      size="wide"
      busy={save.isPending}
      error={save.error}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <div className={styles.columns}>
        <Field label="Publisher">
          <input required maxLength={500} {...bind("publisher")} />
        </Field>
        <Field label="Short name" hint="Lower-case letters, digits and hyphens. It cannot change.">
          <input required disabled={!!old} pattern="[a-z0-9][a-z0-9_\-]{0,59}" {...bind("name")} />
        </Field>
        <Field label="Other names" hint="One on each line.">
          <textarea {...bind("aliases")} />
        </Field>
        <Field label="URL prefixes" hint="One on each line.">
          <textarea {...bind("prefixes")} />
        </Field>
        <Field label="Permission basis" hint="The licence, contract or provision of law.">
          <textarea required={named(terms, "granted").length > 0} {...term("permission_basis")} />
        </Field>
        <Field label="Evidence" hint="Where the terms are stated. Every reviewer can read this.">
          <textarea required {...bind("evidence")} />
        </Field>
        <Field label="Rights holder">
          <input maxLength={500} {...term("rights_holder")} />
        </Field>
        <Field label="Attribution">
          <input maxLength={500} {...term("attribution")} />
        </Field>
        <Field label="Scope">
          <input maxLength={500} {...term("rights_scope")} />
        </Field>
        <Field label="Valid until">
          <input type="date" max="9999-12-31" {...term("valid_until")} />
        </Field>
      </div>
      <h3>Permitted acts</h3>
      <Await query={rights} what="the rights">
        {({ items }) => (
          <div className={styles.columns}>
            {items.map((right) => (
              <div key={right.name} className="row" title={right.meaning}>
                <span className="grow">{right.title}</span>
                <States
                  label={right.title}
                  state={permissions(terms)[right.name] ?? "unknown"}
                  onChange={(state) => setTerms(withPermission(terms, right.name, state))}
                />
              </div>
            ))}
          </div>
        )}
      </Await>
    </FormDialog>
  );
}
