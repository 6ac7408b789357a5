import { useRef } from "react";
import type { Schema } from "../api/client";
import type { Proposal } from "../review/model";
import { Quotes } from "../review/Quotes";
import { Button } from "../ui/Button";
import { Field, options } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { Await } from "../ui/states";
import { count } from "../ui/words";
import { Ground } from "./Ground";
import styles from "./rights.module.css";
import { RightsTable } from "./RightsTable";
import { useStanding } from "./standing";
import { named, permissions, useSheet, withPermission, type Sheet, type Terms } from "./terms";

interface Props {
  terms: Terms;
  proposal?: Proposal;
  /** The terms are those of an admitted case. */
  renewing?: boolean;
  onChange: (terms: Terms) => void;
}

type Written =
  | "rights_holder"
  | "rights_risk"
  | "permission_basis"
  | "rights_scope"
  | "attribution"
  | "valid_from"
  | "valid_until";

export function RightsForm({ terms, proposal, renewing, onChange }: Props) {
  const [sheet, ground] = [useSheet(), useStanding().data?.ground];
  const bind = (name: Written) => ({
    value: terms[name] ?? "",
    onChange: ({ target }: { target: { value: string } }) =>
      onChange({ ...terms, [name]: target.value || null }),
  });
  return (
    <div className={styles.form}>
      {!renewing && <Ground />}
      <section>
        <h3>1. The work and its holder</h3>
        <div className={styles.columns}>
          <Field label="Rights holder">
            <input maxLength={500} {...bind("rights_holder")} />
          </Field>
          <Field label="Rights risk">
            <select {...bind("rights_risk")}>
              <option value="">Not classed</option>
              {options(["low", "medium", "high"])}
            </select>
          </Field>
          <Field label="Copyright state">
            <select
              value={terms.copyright_state ?? "unknown"}
              onChange={({ target }) =>
                onChange({ ...terms, copyright_state: target.value as Schema<"CopyrightState"> })
              }
            >
              {options(["unknown", "protected", "public_domain"])}
            </select>
          </Field>
        </div>
        {proposal?.evidence.some(
          (one) => ground?.matched_by || one.source !== "statement" || one.added_by !== "ZARA",
        ) ? (
          <Quotes proposal={proposal} />
        ) : (
          !renewing && (
            <p className="muted">
              No notice was found on the pages that may be read before this Decision.
            </p>
          )
        )}
      </section>
      <section>
        <h3>2. Basis, scope and term</h3>
        <Field
          label="Permission basis"
          hint="The licence, contract or provision of law. Any grant needs one."
        >
          <textarea required={named(terms, "granted").length > 0} {...bind("permission_basis")} />
        </Field>
        <div className={styles.columns}>
          <Field label="Scope">
            <input
              maxLength={500}
              placeholder="Territory, entities, purposes"
              {...bind("rights_scope")}
            />
          </Field>
          <Field label="Attribution">
            <input
              maxLength={500}
              placeholder="The credit that must be given"
              {...bind("attribution")}
            />
          </Field>
          <Field label="Valid from">
            <input type="date" max="9999-12-31" {...bind("valid_from")} />
          </Field>
          <Field
            label="Valid until"
            hint={
              sheet.data?.needs_end_date
                ? "This profile needs an end date."
                : "The knowledge leaves use on the day after."
            }
          >
            <input
              type="date"
              required={sheet.data?.needs_end_date}
              min={terms.valid_from ?? undefined}
              max="9999-12-31"
              {...bind("valid_until")}
            />
          </Field>
        </div>
      </section>
      <section>
        <h3>3. Permitted acts</h3>
        <Await query={sheet} what="the rights">
          {(loaded) => (
            <>
              {!renewing && <Needed sheet={loaded} terms={terms} onChange={onChange} />}
              <RightsTable sheet={loaded} terms={terms} proposal={proposal} onChange={onChange} />
              {renewing ? (
                <Notice>Terms that allow more, or last longer, wait for a second person.</Notice>
              ) : (
                <SecondApprover sheet={loaded} terms={terms} />
              )}
            </>
          )}
        </Await>
      </section>
    </div>
  );
}

function Needed({ sheet, terms, onChange }: Props & { sheet: Sheet }) {
  const states = permissions(terms);
  const lacking = sheet.rights.filter(({ name, needed }) => needed && states[name] !== "granted");
  // A denial is overruled only on its own row, by someone who is looking at it.
  const unknown = lacking.filter(({ name }) => states[name] !== "denied");
  const verdict = useRef<HTMLSpanElement>(null);
  function grant() {
    // The button goes, and would take the keyboard out of the form with it.
    verdict.current?.focus();
    onChange(unknown.reduce((sum, { name }) => withPermission(sum, name, "granted"), terms));
  }
  return (
    <Notice tone={lacking.length ? "amber" : "green"}>
      <div className="row">
        <span ref={verdict} className="grow" tabIndex={-1}>
          {lacking.length
            ? `To finish, this profile still needs: ${lacking.map(({ title }) => title).join(", ")}.`
            : "These grants are enough for this profile to finish."}{" "}
          Unknown means no.
        </span>
        {unknown.length > 0 && (
          <Button small onClick={grant}>
            Grant the {count(unknown.length, "needed right")}
          </Button>
        )}
      </div>
    </Notice>
  );
}

function SecondApprover({ sheet, terms }: { sheet: Sheet; terms: Terms }) {
  const granted = sheet.rights.filter(({ name }) => permissions(terms)[name] === "granted");
  const reason =
    (sheet.always_two_approvers && "the profile asks for one") ||
    (granted.some(({ outward }) => outward) && "a grant reaches beyond the organisation") ||
    (sheet.two_approvers_beyond_notice &&
      granted.some(({ in_notice }) => !in_notice) &&
      "it grants rights that no notice in the source supports");
  return (
    <Notice tone={reason ? "blue" : "grey"}>
      {reason
        ? `This record takes a second approver, because ${reason}.`
        : "One approver is enough for this record."}
    </Notice>
  );
}
