import { useQuery } from "@tanstack/react-query";
import { Section, Table } from "../administration/Section";
import { api, everyItem, type Schema } from "../api/client";
import { useCasePath } from "../review/queries";
import { useSession } from "../session/session";
import { CaseLink } from "../ui/CaseLink";
import { Await, Empty } from "../ui/states";
import { actorName, day, moment, placeName, words } from "../ui/words";
import { Ask, Entry, Part, TermBadge, textOf, Words } from "./parts";

type Exception = Schema<"ExceptionView">;

const covered = ({ code, locator }: Exception) =>
  [words(code), placeName(locator.pdf_page)].filter(Boolean).join(", ");

export function CaseExceptions() {
  const [{ path }, reads] = [useCasePath(), useSession().may("validate")];
  const query = useQuery({
    queryKey: ["case", path.case_id, "exceptions"],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET("/pp/ingest-cases/{case_id}/exceptions", { params: { path, query: { cursor } } }),
      ),
    enabled: reads,
  });
  if (!reads) return null;
  return (
    <Await query={query} what="the exceptions">
      {(all) => (
        <Part title="Gate exceptions" empty="None has been granted.">
          {all.toReversed().map((one) => (
            <Entry
              key={one.exception_id}
              head={covered(one)}
              badge={<TermBadge term={one.status} />}
              actions={<Revoke exception={one} />}
            >
              <q>{one.reason}</q>
              {words(one.stage)} · granted by {actorName(one.granted_by)} until{" "}
              {moment(one.expires_at)}
              {one.revoked_by && (
                <p>
                  Revoked by {actorName(one.revoked_by)}: {one.revocation_reason}
                </p>
              )}
            </Entry>
          ))}
        </Part>
      )}
    </Await>
  );
}

export function Exceptions() {
  const query = useQuery({
    queryKey: ["board", "exceptions"],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET("/pp/exceptions", { params: { query: { cursor, limit: 1000 } } }),
      ),
  });
  return (
    <Section
      title="Gate exceptions"
      lead="Each lets one blocking Finding pass in one case. When it ends before the case is admitted, the Gate closes again."
    >
      <Await query={query} what="the exceptions">
        {(all) =>
          all.length ? (
            <Table columns={["Case", "Covers", "Granted by", "Until", "Status", ""]}>
              {all.toReversed().map((one) => (
                <tr key={one.exception_id}>
                  <td>
                    <CaseLink id={one.case_id} />
                  </td>
                  <td>
                    {covered(one)}
                    <p className="muted small">{one.reason}</p>
                  </td>
                  <td>{actorName(one.granted_by)}</td>
                  <td>{day(one.expires_at)}</td>
                  <td>
                    <TermBadge term={one.status} />
                  </td>
                  <td>
                    <Revoke exception={one} />
                  </td>
                </tr>
              ))}
            </Table>
          ) : (
            <Empty title="No exceptions">A governance approver grants one from a Finding.</Empty>
          )
        }
      </Await>
    </Section>
  );
}

function Revoke({ exception }: { exception: Exception }) {
  if (!useSession().may("create_exception") || exception.status !== "in_force") return null;
  const revoke = (form: FormData) =>
    api.POST("/pp/exceptions/{exception_id}/revoke", {
      params: { path: { exception_id: exception.exception_id } },
      body: { reason: textOf(form, "words") },
    });
  return (
    <Ask label="Revoke" title="Revoke the exception" danger done="It is revoked." send={revoke}>
      <p className="muted">
        Unless the case is admitted, its Gate closes again, even if the stage has been approved.
      </p>
      <Words label="Reason" />
    </Ask>
  );
}
