import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { DaysField, NAME, TextField } from "../administration/fields";
import { Table } from "../administration/Section";
import { api, everyItem } from "../api/client";
import { useWrite } from "../api/queries";
import { useCase } from "../case/context";
import { RoleNeeded } from "../session/RoleNeeded";
import { useSession } from "../session/session";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Dialog, DialogBody, FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Await } from "../ui/states";
import { actorName, day, words } from "../ui/words";

const TITLE = "Who may view this case";

export function Access({ onClose }: { onClose: () => void }) {
  const { may } = useSession();
  const { confidentiality } = useCase().case;
  const byRole = (
    <p>
      Its source is {confidentiality}, and open to the reviewing roles and to{" "}
      {confidentiality === "restricted" ? "its submitter" : "submitters"}. A grant opens it to one
      more person, who can read and cannot decide.
    </p>
  );
  if (may("grant_access")) return <Grants onClose={onClose}>{byRole}</Grants>;
  return (
    <Dialog title={TITLE} onClose={onClose}>
      <DialogBody>
        {byRole}
        <RoleNeeded role="rights_curator">
          A rights curator or a governance approver gives grants.
        </RoleNeeded>
      </DialogBody>
    </Dialog>
  );
}

function Grants({ onClose, children }: { onClose: () => void; children: ReactNode }) {
  const { case_id } = useCase().case;
  const [grantee, setGrantee] = useState("");
  const [reason, setReason] = useState("");
  const [days, setDays] = useState("30");
  const grants = useQuery({
    queryKey: ["case", case_id, "grants"],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET("/pp/ingest-cases/{case_id}/grants", {
          params: { path: { case_id }, query: { cursor } },
        }),
      ),
  });
  const grant = useWrite(
    () =>
      api.POST("/pp/ingest-cases/{case_id}/grants", {
        params: { path: { case_id } },
        body: { grantee, reason, days: Number(days) },
      }),
    { onSuccess: () => setGrantee("") },
  );
  const revoke = useWrite((grant_id: string) =>
    api.POST("/pp/grants/{grant_id}/revoke", { params: { path: { grant_id } } }),
  );
  return (
    <FormDialog
      title={TITLE}
      size="wide"
      action="Grant"
      busy={grant.isPending}
      error={grant.error ?? revoke.error}
      onSubmit={() => grant.mutate()}
      onClose={onClose}
    >
      {children}
      <Await query={grants} what="the grants">
        {(rows) =>
          rows.length > 0 && (
            <Table columns={["Person", "Reason", "Granted by", "Until", ""]}>
              {rows.map((one) => (
                <tr key={one.grant_id}>
                  <th scope="row">{actorName(one.grantee)}</th>
                  <td>{one.reason}</td>
                  <td>{actorName(one.granted_by)}</td>
                  <td>
                    {one.state === "valid" ? (
                      day(one.expires_at)
                    ) : (
                      <Badge>{words(one.state)}</Badge>
                    )}
                  </td>
                  <td>
                    {one.state === "valid" && (
                      <Button small onClick={() => revoke.mutate(one.grant_id)}>
                        Revoke
                      </Button>
                    )}
                  </td>
                </tr>
              ))}
            </Table>
          )
        }
      </Await>
      <TextField label="Person" {...NAME} value={grantee} onChange={setGrantee} />
      <DaysField value={days} onChange={setDays} />
      <Field label="Reason">
        <textarea required value={reason} onChange={({ target }) => setReason(target.value)} />
      </Field>
    </FormDialog>
  );
}
