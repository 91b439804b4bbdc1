/* Splits a set of cases into parts of about equal cost, the same on every machine. */
#pragma once

/* `shard` counts from 0. Cases that share a program stay together. */
void keep_shard(bool *set, int shard, int shard_count);
