import { Link } from "wouter";

export const CaseLink = ({ id }: { id: string }) => <Link href={`/cases/${id}`}>{id}</Link>;
