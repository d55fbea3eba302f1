import type { GraphQLSchema } from "graphql";
import { createSchema as makeSchema } from "graphql-yoga";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Resolvers } from "../generated/resolvers";
import type { Context } from "./context";
import { Mutation } from "./resolvers/Mutation";
import { Query } from "./resolvers/Query";
import { Subscription } from "./resolvers/Subscription";
import { scalars } from "./scalars";

export function createSchema(): GraphQLSchema {
  const resolvers: Resolvers = { ...scalars, Query, Mutation, Subscription };
  return makeSchema<Context>({ typeDefs: readFileSync(join(__dirname, "schema.graphql"), "utf8"), resolvers });
}
