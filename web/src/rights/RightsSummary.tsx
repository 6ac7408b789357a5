import { Facts } from "../ui/Field";
import { count } from "../ui/words";
import { grants, named, particulars, type Terms } from "./terms";

export function RightsSummary({ terms }: { terms: Terms }) {
  const unknown = named(terms, "unknown").length;
  return (
    <Facts
      rows={{
        ...particulars(terms),
        ...grants(terms),
        Unknown: unknown > 0 && `${count(unknown, "right")}, treated as not granted`,
      }}
    />
  );
}
