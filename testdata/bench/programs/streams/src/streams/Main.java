// A Flink job that reads Kafka, with Hadoop's client beside it. It is for scanning, not for running.
package streams;

import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Main {
    public static class Visit {
        public String page;
        public long count;
    }

    public static void main(String[] args) throws Exception {
        var environment = StreamExecutionEnvironment.getExecutionEnvironment();
        var pages = KafkaSource.<String>builder()
                .setBootstrapServers(args[0])
                .setTopics("visits")
                .setValueOnlyDeserializer(new SimpleStringSchema())
                .build();
        environment.fromSource(pages, WatermarkStrategy.noWatermarks(), "visits")
                .map(Main::visit)
                .keyBy(visit -> visit.page)
                .sum("count")
                .print();
        environment.execute();
    }

    private static Visit visit(String page) {
        var visit = new Visit();
        visit.page = page;
        visit.count = 1;
        return visit;
    }
}
