create table t
