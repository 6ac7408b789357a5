import { CalendarSync } from "lucide-react";
import { useState } from "react";
import { api, ifMatch, type Schema } from "../api/client";
import { useCase } from "../case/context";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { Facts } from "../ui/Field";
import { Empty } from "../ui/states";
import { plain, words } from "../ui/words";
import { Countersigned } from "./Countersigned";
import { PurgeWarning } from "./PurgeWarning";
import { ReasonDialog } from "./ReasonDialog";
import { RightsForm } from "./RightsForm";
import type { Standing } from "./standing";
import { particulars, permissions, type Terms } from "./terms";

export function Renewals({ standing }: { standing: Standing }) {
  const [renewing, setRenewing] = useState(false);
  const [{ case: one }, { holds }] = [useCase(), useSession()];
  const { terms, renewals } = standing;
  const possible =
    ["admitted", "historical"].includes(one.case_status) &&
    holds("rights_curator") &&
    !renewals.some(({ state }) => state === "pending");
  const renew = possible && (
    <Button kind="primary" onClick={() => setRenewing(true)}>
      Renew the rights
    </Button>
  );
  return (
    <>
      {renewals.length === 0 ? (
        <Empty icon={CalendarSync} title="The rights have not been renewed" action={renew}>
          Once a case is admitted, a rights curator can give it new terms without ingesting it
          again.
        </Empty>
      ) : (
        renew && <div>{renew}</div>
      )}
      {renewals.toReversed().map((renewal) => (
        <Renewal key={renewal.renewal_id} renewal={renewal} />
      ))}
      {renewing && terms && (
        <RenewDialog standing={standing} terms={terms} onClose={() => setRenewing(false)} />
      )}
    </>
  );
}

function Renewal({ renewal }: { renewal: Schema<"RenewalView"> }) {
  const { renewal_id, version, state, expansions } = renewal;
  return (
    <Countersigned
      id={renewal_id}
      title="Renewal"
      item={renewal}
      decide={(deed, reason) =>
        api.POST(`/pp/rights-renewals/{renewal_id}/${deed === "approve" ? deed : "reject"}`, {
          params: { path: { renewal_id } },
          headers: ifMatch(version),
          body: { reason },
        })
      }
    >
      <Facts rows={changes(renewal.old_terms, renewal.terms)} />
      {state === "pending" && <p>It takes two people, because {plain(expansions.join("; "))}.</p>}
    </Countersigned>
  );
}

function changes(old: Terms, now: Terms): Record<string, string> {
  const told = (terms: Terms): Record<string, string | null | undefined> => ({
    ...particulars(terms),
    ...Object.fromEntries(Object.entries(permissions(terms)).map(([k, is]) => [words(k), is])),
  });
  const before = told(old);
  return Object.fromEntries(
    Object.entries(told(now))
      .filter(([name, value]) => value !== before[name])
      .map(([name, value]) => [name, `${before[name] || "None"} → ${value || "None"}`]),
  );
}

function RenewDialog(props: { standing: Standing; terms: Terms; onClose: () => void }) {
  const [terms, setTerms] = useState(props.terms);
  const [{ case_id, version }] = useState(props.standing);
  return (
    <ReasonDialog
      title="Renew the rights"
      action="Renew"
      size="sheet"
      onClose={props.onClose}
      write={(reason) =>
        api.POST("/pp/ingest-cases/{case_id}/rights-renewals", {
          params: { path: { case_id } },
          headers: ifMatch(version),
          body: { terms, reason },
        })
      }
    >
      <RightsForm terms={terms} onChange={setTerms} renewing />
      {permissions(terms).storage !== "granted" && <PurgeWarning />}
    </ReasonDialog>
  );
}
