create table store (
  single boolean primary key default true check (single),
  id text not null,
  revision bigint not null default 0,
  chain_id bigint,
  genesis text
);

create table deployments (
  address text primary key,
  version integer not null,
  first_match_id bigint not null unique,
  start_block bigint not null,
  indexed_block bigint not null
);

create table blocks (
  number bigint primary key,
  mark text not null
);

create table matches (
  id bigint primary key,
  contract text not null,
  version integer not null,
  last_sequence integer not null,
  reorgs integer not null default 0,
  status text,
  private boolean not null,
  words text not null,
  roster jsonb not null,
  block_number bigint not null,
  created_at bigint not null,
  updated_at bigint not null,
  due_at bigint,
  warning_at bigint
);
create index matches_by_status on matches (status, id);
create index matches_by_status_and_privacy on matches (status, private, id);
create index matches_by_privacy on matches (private, id);
create index matches_by_due_time on matches (due_at) where due_at is not null;
create index matches_by_warning_time on matches (warning_at) where warning_at is not null;

create table match_players (
  match_id bigint not null,
  player text not null,
  status text not null,
  primary key (match_id, player)
);
create index match_players_by_player on match_players (player, match_id);
create index match_players_by_player_and_status on match_players (player, status, match_id);

create table match_history (
  match_id bigint not null,
  block_number bigint not null,
  at bigint not null,
  words text not null,
  roster jsonb,
  primary key (match_id, block_number)
);
create index match_history_by_block on match_history (block_number);

create table match_events (
  match_id bigint not null,
  sequence integer not null,
  block_number bigint not null,
  at bigint not null,
  transaction_hash text,
  body jsonb not null,
  words text,
  elapsed bigint,
  warned_clock bigint,
  dropped boolean not null default false,
  primary key (match_id, sequence)
);
create unique index one_warning_per_clock on match_events (match_id, warned_clock)
  where warned_clock is not null and not dropped;

create table outbox (
  id bigserial primary key,
  key text unique,
  kind text not null,
  status text not null,
  match_id bigint,
  contract text not null,
  data text not null,
  gas bigint not null,
  deadline bigint,
  bill jsonb,
  queued_at timestamptz not null default now(),
  revert_data text
);
create index outbox_unsettled on outbox (status, id) where status in ('queued', 'sent');
create index outbox_by_age on outbox (queued_at);

create table transactions (
  sender text not null,
  nonce bigint not null,
  outbox_id bigint references outbox on delete cascade,
  raw text not null,
  hashes jsonb not null,
  block_number bigint,
  primary key (sender, nonce)
);
create index transactions_by_block on transactions (block_number);
create index transactions_by_outbox on transactions (outbox_id);

create table gas_usage (
  day integer not null,
  subject text not null,
  gas bigint not null,
  primary key (day, subject)
);

create table reservations (
  id bigserial primary key,
  match_id bigint unique,
  day integer not null,
  subjects jsonb not null,
  gas bigint not null,
  spent bigint not null default 0,
  released boolean not null default false
);
create index reservations_held on reservations (id) where not released;

create table hosted_bots (
  match_id bigint not null,
  wallet text not null,
  private_key text not null,
  level text not null,
  lobby_version integer not null,
  records jsonb not null,
  created_at bigint not null,
  primary key (match_id, wallet)
);

create table chat_messages (
  match_id bigint not null,
  seq integer not null,
  signer text not null,
  nonce text not null,
  sender text not null,
  seat integer,
  nickname text not null,
  text text not null,
  signature text not null,
  at bigint not null,
  primary key (match_id, seq),
  unique (match_id, signer, nonce)
);

create table presence (
  match_id bigint not null,
  signer text not null,
  replica text not null,
  connected boolean not null,
  seen_at bigint not null,
  primary key (match_id, signer, replica)
);

create table rematch_answers (
  match_id bigint not null,
  seat integer not null,
  accept boolean not null,
  next_match_id bigint,
  invitations jsonb,
  primary key (match_id, seat)
);
