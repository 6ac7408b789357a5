import { useQuery } from "@tanstack/react-query";
import { Library, Plus } from "lucide-react";
import { useState } from "react";
import { Section, Table } from "../administration/Section";
import { api, everyItem, ifMatch, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Facts } from "../ui/Field";
import { Refused } from "../ui/Notice";
import { Await, Empty } from "../ui/states";
import { actorName, count, moment } from "../ui/words";
import { PublisherDialog } from "./PublisherDialog";
import styles from "./rights.module.css";
import { grants, named, particulars } from "./terms";

type Publisher = Schema<"PublisherView">;

export function Publishers() {
  const [editing, setEditing] = useState<Publisher | "new">();
  const [shown, setShown] = useState<string>();
  const publishers = useQuery({
    queryKey: ["board", "publishers"],
    queryFn: () =>
      everyItem((cursor) => api.GET("/pp/publisher-profiles", { params: { query: { cursor } } })),
  });
  const retire = useWrite(({ name, version }: Publisher) =>
    api.POST("/pp/publisher-profiles/{publisher}/retire", {
      params: { path: { publisher: name } },
      headers: ifMatch(version),
    }),
  );
  return (
    <Section
      title="Publisher Profiles"
      lead="The terms on which a publisher’s works usually come. A profile fills in the proposed Rights Record of a source that it matches; a rights curator still decides."
      action={
        <Button kind="primary" icon={Plus} onClick={() => setEditing("new")}>
          Add a profile
        </Button>
      }
    >
      <Refused error={retire.error} />
      <Await query={publishers} what="the Publisher Profiles">
        {(rows) =>
          rows.length === 0 ? (
            <Empty icon={Library} title="There is no Publisher Profile yet">
              Add one for a publisher with whom you have an agreement.
            </Empty>
          ) : (
            <Table columns={["Publisher", "Also matches", "Proposes", "Version", ""]}>
              {rows
                .toSorted((one, other) => one.name.localeCompare(other.name))
                .map((one) => (
                  <tr key={one.name}>
                    <th scope="row">
                      {one.profile.publisher} {one.retired && <Badge>Retired</Badge>}
                    </th>
                    <td>{matches(one)}</td>
                    <td>{count(named(one.profile.terms, "granted").length, "right")}</td>
                    <td>{one.version}</td>
                    <td>
                      <Button small kind="quiet" onClick={() => setShown(one.name)}>
                        History
                      </Button>
                      <Button small kind="quiet" onClick={() => setEditing(one)}>
                        Revise
                      </Button>
                      <Button
                        small
                        kind="quiet"
                        disabled={one.retired}
                        onClick={() => retire.mutate(one)}
                      >
                        Retire
                      </Button>
                    </td>
                  </tr>
                ))}
            </Table>
          )
        }
      </Await>
      {editing && (
        <PublisherDialog
          old={editing === "new" ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
      {shown && <History publisher={shown} onClose={() => setShown(undefined)} />}
    </Section>
  );
}

const matches = ({ profile }: Publisher) =>
  [...(profile.aliases ?? []), ...(profile.url_prefixes ?? [])].join(", ");

function History({ publisher, onClose }: { publisher: string; onClose: () => void }) {
  const versions = useQuery({
    queryKey: ["board", "publishers", publisher],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET("/pp/publisher-profiles/{publisher}/versions", {
          params: { path: { publisher }, query: { cursor } },
        }),
      ),
  });
  return (
    <Dialog title={`Versions of ${publisher}`} size="wide" onClose={onClose}>
      <DialogBody>
        <Await query={versions} what="the versions">
          {(rows) => (
            <div className="stack" tabIndex={0}>
              {rows.toReversed().map((one) => (
                <article key={one.version} className={styles.card}>
                  <header className="row">
                    <h3>Version {one.version}</h3>
                    <span className="muted small">
                      {actorName(one.actor)}, {moment(one.recorded_at)}
                    </span>
                    {one.retired && <Badge>Retired</Badge>}
                  </header>
                  <Facts
                    rows={{
                      Publisher: one.profile.publisher,
                      "Also matches": matches(one),
                      ...particulars(one.profile.terms),
                      ...grants(one.profile.terms),
                      Evidence: one.profile.evidence,
                    }}
                  />
                </article>
              ))}
            </div>
          )}
        </Await>
      </DialogBody>
    </Dialog>
  );
}
