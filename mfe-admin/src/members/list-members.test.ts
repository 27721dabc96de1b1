import { expect, test } from "vitest";
import { listMembers, searchMembers } from "./list-members";

const accounts = [
  { id: "pau", firstName: "Pau", lastName: "Serra", email: "capita@example.com" },
  { id: "nuria", firstName: "Núria", lastName: "Serra", email: "n@example.com" },
  { id: "angel", firstName: "Àngel", lastName: "O'Neill", email: "a@example.com" },
];

test.each([
  ["", ["angel", "nuria", "pau"]],
  [" serra NURIA ", ["nuria"]],
  ["capita@", ["pau"]],
  [".*", []],
])("searching for %j finds %j", (query, ids) => {
  expect(searchMembers(listMembers(accounts, accounts), query).map(({ id }) => id)).toEqual(ids);
});
