import { useQuery } from "@tanstack/react-query";
import { api, everyItem } from "../api/client";
import { Await } from "../ui/states";
import { words } from "../ui/words";
import { Section, Table } from "./Section";

export function People() {
  const actors = useQuery({
    queryKey: ["board", "actors"],
    queryFn: () => everyItem((cursor) => api.GET("/pp/actors", { params: { query: { cursor } } })),
  });
  return (
    <Section title="People and services">
      <Await query={actors} what="the people">
        {(rows) => (
          <Table columns={["Name", "Roles"]}>
            {rows.map((one) => (
              <tr key={one.name}>
                <td>{one.name}</td>
                <td>{one.roles.map(words).join(", ")}</td>
              </tr>
            ))}
          </Table>
        )}
      </Await>
    </Section>
  );
}
