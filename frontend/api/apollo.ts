import { ApolloClient, ApolloLink, CombinedGraphQLErrors, HttpLink, InMemoryCache } from "@apollo/client";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { defer, finalize, retry, throwError, timeout, timer } from "rxjs";
import { needSocket, openSocket } from "./link";

const REQUEST_MILLISECONDS = 30_000;
const RESUBSCRIBE_MILLISECONDS = 1000;

const http = new HttpLink({ uri: "/graphql" });
const socket = new GraphQLWsLink(openSocket(`${location.origin.replace(/^http/, "ws")}/graphql`));

/**
 * graphql-ws gives up on some close codes, such as an internal error, that a restart of the service cures. A refusal is
 * the subscriber's to deal with: the same cursor would only be refused again.
 */
const resubscribe = new ApolloLink((operation, forward) =>
  defer(() =>
    forward(operation).pipe(
      retry({
        delay: (error) => (CombinedGraphQLErrors.is(error) ? throwError(() => error) : timer(RESUBSCRIBE_MILLISECONDS)),
      }),
      finalize(needSocket()),
    ),
  ),
);

/** On a patchy connection a request can hang for minutes without failing. */
const giveUp = new ApolloLink((operation, forward) => forward(operation).pipe(timeout(REQUEST_MILLISECONDS)));

/** Nothing is cached: a cache would let a slow reply overwrite newer state. Each screen merges by `version`. */
export const apollo = new ApolloClient({
  link: ApolloLink.split(
    ({ operationType }) => operationType === "subscription",
    resubscribe.concat(socket),
    giveUp.concat(http),
  ),
  cache: new InMemoryCache(),
  queryDeduplication: false,
  defaultOptions: {
    query: { fetchPolicy: "no-cache" },
    watchQuery: { fetchPolicy: "no-cache" },
    mutate: { fetchPolicy: "no-cache" },
  },
});
