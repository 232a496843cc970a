CREATE TABLE scheduled_tasks (
  task_name VARCHAR(100), task_instance VARCHAR(100), task_data BLOB,
  execution_time TIMESTAMP WITH TIME ZONE, picked BOOLEAN, picked_by VARCHAR(50),
  last_success TIMESTAMP WITH TIME ZONE, last_failure TIMESTAMP WITH TIME ZONE, consecutive_failures INT,
  last_heartbeat TIMESTAMP WITH TIME ZONE, version BIGINT, priority SMALLINT,
  PRIMARY KEY (task_name, task_instance)
);
