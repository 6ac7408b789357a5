import type { ComponentProps } from "react";
import { AuthorityEditor } from "../../agents/values";
import { AffectedEditor, CandidateEditor } from "../../change/values";
import { DISPOSITIONS } from "../../change/wording";
import { MeaningEditor } from "../../knowledge/MeaningEditor";
import { RightsForm } from "../../rights/RightsForm";
import { EligibilityEditor } from "../../search/EligibilityEditor";
import { Field } from "../../ui/Field";
import { Await } from "../../ui/states";
import { words } from "../../ui/words";
import { typed, type FieldName, type Proposal, type Shapes } from "../model";
import { useKnownSources } from "../queries";
import { fieldName, languageName, readingName } from "../wording";
import { Choices } from "./Choices";
import { Reading } from "./Conflict";

interface Props {
  field: FieldName;
  value: unknown;
  /** The proposal that is being changed, if any. */
  proposal?: Proposal;
  onChange: (value: unknown) => void;
}

const UNRESOLVED = "Left empty, it stays unresolved.";
const WEB_ADDRESS = { type: "url", pattern: "https?://.+", placeholder: "https://" };
const INPUTS: Partial<Record<FieldName, ComponentProps<"input">>> = {
  official_source_url: WEB_ADDRESS,
  publication_date: {
    pattern: "\\d{4}(-\\d\\d){0,2}",
    placeholder: "2025, 2025-03 or 2025-03-31",
    title: "A year, a year and month, or a full date, as in 2025-03-31",
  },
};

/** Every two-letter code that the browser has a name for, by name. */
function languages(): string[] {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter(
      (code) =>
        languageName(code) !== code && (code === "tl" || new Intl.Locale(code).language === code),
    )
    .sort((one, other) => languageName(one).localeCompare(languageName(other)));
}

export function Editor({ field, value, proposal, onChange }: Props) {
  const one = typed(field, value);
  const change = (part: object) => onChange({ ...(value as object), ...part });
  const text = {
    value: String(value ?? ""),
    onChange: (event: { target: { value: string } }) => onChange(event.target.value || null),
  };
  switch (one.field) {
    case "rights_record":
      return <RightsForm terms={one.value} proposal={proposal} onChange={onChange} />;
    case "authority_class":
      return <AuthorityEditor value={one.value} onChange={onChange} />;
    case "version_lineage":
      return <Lineage value={one.value} onChange={onChange} />;
    case "embedding_eligibility":
      return <EligibilityEditor {...one.value} onChange={onChange} />;
    case "duplicate_check":
      return (
        <Choices
          legend="Duplicate check"
          value={one.value.duplicate ? "close" : "go"}
          options={[
            { value: "go", title: "Go on with this case" },
            { value: "close", title: "Close it as a duplicate" },
          ]}
          onChange={(choice) => change({ duplicate: choice === "close" })}
        />
      );
    case "official_source":
      return (
        <>
          <label className="row">
            <input
              type="checkbox"
              checked={one.value.verified}
              onChange={({ target }) => change({ verified: target.checked })}
            />
            I have verified that this is the publisher’s official text
          </label>
          <Field label="How it was checked">
            <textarea
              required={one.value.verified}
              value={one.value.basis ?? ""}
              onChange={({ target }) => change({ basis: target.value || null })}
            />
          </Field>
          <Field label="Address of the publisher’s copy (optional)">
            <input
              {...WEB_ADDRESS}
              value={one.value.url ?? ""}
              onChange={({ target }) => change({ url: target.value || null })}
            />
          </Field>
        </>
      );
    case "extraction_conflict": {
      const shown = (proposal?.value ?? value) as Shapes["extraction_conflict"];
      const options = Object.keys(shown.candidates).map((name) => ({
        value: name,
        title: readingName(name),
        detail: <Reading conflict={shown} name={name} />,
      }));
      return (
        <Choices
          legend="The reading to follow"
          value={one.value.recommended}
          options={options}
          onChange={(recommended) => change({ recommended })}
        />
      );
    }
    case "assertion":
    case "entity":
    case "relationship":
    case "mapping":
    case "conflict_set":
      return <MeaningEditor {...one} change={change} />;
    case "affected_object":
      return <AffectedEditor value={one.value} onChange={onChange} />;
    case "change_candidate":
      return <CandidateEditor value={one.value} onChange={onChange} />;
    case "change_disposition": {
      const options = Object.entries(DISPOSITIONS).map(([name, detail]) => ({
        value: name,
        title: words(name),
        detail,
      }));
      return (
        <Choices
          legend="What follows from the changes"
          value={one.value}
          options={options}
          onChange={onChange}
        />
      );
    }
    case "language":
    case "publication_status":
      return (
        <Field label={fieldName(field)}>
          <select {...text}>
            <option value="">Unresolved</option>
            {field === "language"
              ? languages().map((code) => (
                  <option key={code} value={code}>
                    {languageName(code)}
                  </option>
                ))
              : ["draft", "final"].map((status) => (
                  <option key={status} value={status}>
                    {words(status)}
                  </option>
                ))}
          </select>
        </Field>
      );
    case "title":
      return (
        <Field label="Title" hint={UNRESOLVED}>
          <textarea {...text} />
        </Field>
      );
    default:
      return (
        <Field label={fieldName(field)} hint={UNRESOLVED}>
          <input maxLength={500} {...INPUTS[field]} {...text} />
        </Field>
      );
  }
}

function Lineage({
  value,
  onChange,
}: {
  value: Shapes["version_lineage"];
  onChange: Props["onChange"];
}) {
  const known = useKnownSources();
  return (
    <>
      <Choices
        legend="This source is"
        value={value.relation}
        options={[
          { value: "new_source", title: "A new source" },
          {
            value: "successor",
            title: "A later version of a known source",
            detail: "Its admission can make the earlier one historical.",
          },
          {
            value: "duplicate",
            title: "A duplicate of a known source",
            detail: "This closes the case.",
          },
        ]}
        onChange={(relation) =>
          onChange({
            relation,
            source_object_id: relation === "new_source" ? null : value.source_object_id,
          })
        }
      />
      {value.relation !== "new_source" && (
        <Await query={known} what="the known sources">
          {({ items }) => (
            <Field
              label="The known source"
              hint={!items.length && "No other source has an approved identity yet."}
            >
              <select
                required
                value={value.source_object_id ?? ""}
                onChange={({ target }) =>
                  onChange({ ...value, source_object_id: target.value || null })
                }
              >
                <option value="">Choose…</option>
                {items.map(({ source_object_id: id, title }) => (
                  <option key={id} value={id}>
                    {title ?? "Untitled"} ({id})
                  </option>
                ))}
              </select>
            </Field>
          )}
        </Await>
      )}
    </>
  );
}
