insert into t
