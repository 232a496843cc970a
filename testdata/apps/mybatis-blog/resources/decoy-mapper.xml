<mapper namespace="unused"/>
