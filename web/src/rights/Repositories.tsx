import { useQuery } from "@tanstack/react-query";
import { FolderCheck, Plus } from "lucide-react";
import { useState } from "react";
import { Section } from "../administration/Section";
import { api, everyItem, ifMatch, type Schema } from "../api/client";
import { Button } from "../ui/Button";
import { CaseLink } from "../ui/CaseLink";
import { Facts, Field } from "../ui/Field";
import { Await, Empty } from "../ui/states";
import { day, words } from "../ui/words";
import { Countersigned } from "./Countersigned";
import { ReasonDialog } from "./ReasonDialog";

export function Repositories() {
  const [adding, setAdding] = useState(false);
  const repositories = useQuery({
    queryKey: ["board", "repositories"],
    queryFn: () =>
      everyItem((cursor) => api.GET("/pp/repositories", { params: { query: { cursor } } })),
  });
  return (
    <Section
      title="Approved repositories"
      lead="Under the Viroway profile, a document that provably came from one of these, and has no contrary notice, gets its internal rights without a curator."
      action={
        <Button kind="primary" icon={Plus} onClick={() => setAdding(true)}>
          Propose a repository
        </Button>
      }
    >
      <Await query={repositories} what="the repositories">
        {(rows) =>
          rows.length === 0 ? (
            <Empty icon={FolderCheck} title="No repository is approved">
              A rights curator decides the rights of every source.
            </Empty>
          ) : (
            rows.toReversed().map((one) => <Repository key={one.repository_id} one={one} />)
          )
        }
      </Await>
      {adding && <Propose onClose={() => setAdding(false)} />}
    </Section>
  );
}

function Repository({ one }: { one: Schema<"RepositoryView"> }) {
  const { repository_id, valid_until, accepted_cases } = one;
  return (
    <Countersigned
      id={repository_id}
      title={one.name}
      item={one}
      revoking="It accepts no further source. Rights that it has accepted stand until they are withdrawn."
      decide={(deed, reason) =>
        api.POST(`/pp/repositories/{repository_id}/${deed}`, {
          params: { path: { repository_id } },
          headers: ifMatch(one.version),
          body: { reason },
        })
      }
    >
      <Facts
        rows={{
          Holder: one.rights_holder,
          Attribution: one.attribution,
          "URL prefix": one.url_prefix,
          "Public key": one.public_key && <code>{one.public_key}</code>,
          [one.expired ? "Ended on" : "Valid until"]: valid_until && day(valid_until),
          Grants: one.grants.map(words).join(", "),
          Accepted: accepted_cases.length > 0 && (
            <span className="row wrap">
              {accepted_cases.map((id) => (
                <CaseLink key={id} id={id} />
              ))}
            </span>
          ),
        }}
      />
    </Countersigned>
  );
}

function Propose({ onClose }: { onClose: () => void }) {
  type Draft = Omit<Schema<"AddRepository">, "reason">;
  const [draft, setDraft] = useState<Draft>({ name: "", rights_holder: "" });
  const bind = (name: keyof Draft) => ({
    value: draft[name] ?? "",
    onChange: ({ target }: { target: { value: string } }) =>
      setDraft({ ...draft, [name]: target.value || null }),
  });
  return (
    <ReasonDialog
      title="Propose a repository"
      action="Propose"
      write={(reason) => api.POST("/pp/repositories", { body: { ...draft, reason } })}
      onClose={onClose}
    >
      <Field label="Name">
        <input required maxLength={500} {...bind("name")} />
      </Field>
      <Field label="Rights holder" hint="A document that names anyone else goes to a curator.">
        <input required maxLength={500} {...bind("rights_holder")} />
      </Field>
      <Field label="URL prefix" hint="Only a place to which no submitter can write.">
        <input type="url" required={!draft.public_key} {...bind("url_prefix")} />
      </Field>
      <Field label="Public key" hint="Ed25519, in PEM, if the repository signs its files.">
        <textarea {...bind("public_key")} />
      </Field>
      <Field label="Attribution">
        <input maxLength={500} placeholder="© and the holder" {...bind("attribution")} />
      </Field>
      <Field label="Valid until">
        <input type="date" max="9999-12-31" {...bind("valid_until")} />
      </Field>
    </ReasonDialog>
  );
}
