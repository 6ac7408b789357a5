import { useQuery } from "@tanstack/react-query";
import { Gavel } from "lucide-react";
import { Section, Table } from "../administration/Section";
import { api, everyItem } from "../api/client";
import { CaseLink } from "../ui/CaseLink";
import { Await, Empty } from "../ui/states";
import { actorName, day } from "../ui/words";
import { PlaceHold, ReleaseHold } from "./Deeds";
import styles from "./retention.module.css";

export function Holds() {
  const holds = useQuery({
    queryKey: ["board", "legal holds"],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET("/pp/legal-holds", { params: { query: { cursor, released: true } } }),
      ),
  });
  return (
    <Section
      title="Legal holds"
      lead="A hold stops every purge of what it covers, whatever the policy and the rights say."
      action={<PlaceHold />}
    >
      <Await query={holds} what="the holds">
        {(rows) =>
          rows.length ? (
            <Table columns={["Hold", "On", "Reason", "Placed", "Released", ""]}>
              {rows.toReversed().map((one) => (
                <tr key={one.hold_id}>
                  <th scope="row">{one.hold_id}</th>
                  <td>{one.case_id ? <CaseLink id={one.case_id} /> : "Every case"}</td>
                  <td className={styles.reason}>{one.reason}</td>
                  <td>
                    {day(one.placed_at)} by {actorName(one.placed_by)}
                  </td>
                  <td>
                    {one.released_at &&
                      `${day(one.released_at)} by ${actorName(one.released_by ?? "")}`}
                    <p className={`muted small ${styles.reason}`}>{one.release_reason}</p>
                  </td>
                  <td className={styles.deeds}>{!one.released_at && <ReleaseHold hold={one} />}</td>
                </tr>
              ))}
            </Table>
          ) : (
            <Empty icon={Gavel} title="No legal holds">
              To hold one case, choose Retention on its page.
            </Empty>
          )
        }
      </Await>
    </Section>
  );
}
