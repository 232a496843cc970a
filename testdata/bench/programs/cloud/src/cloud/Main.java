// A job that moves data between Google Cloud and Elasticsearch. It is for scanning, not for running.
package cloud;

import co.elastic.clients.elasticsearch.ElasticsearchClient;
import com.google.cloud.bigquery.BigQueryOptions;
import com.google.cloud.bigquery.QueryJobConfiguration;
import com.google.cloud.pubsub.v1.Publisher;
import com.google.cloud.storage.StorageOptions;
import com.google.protobuf.ByteString;
import com.google.pubsub.v1.PubsubMessage;

public class Main {
    public record Report(String name, int size) {}

    public static void main(String[] args) throws Exception {
        var search = ElasticsearchClient.of(config -> config.host(args[0]));
        var changes = Publisher.newBuilder(args[1]).build();
        var query = QueryJobConfiguration.of("select name from reports");
        for (var row : BigQueryOptions.getDefaultInstance().getService().query(query).iterateAll()) {
            var name = row.get("name").getStringValue();
            var content = StorageOptions.getDefaultInstance().getService().readAllBytes("reports", name);
            search.index(request -> request.index("reports").document(new Report(name, content.length)));
            changes.publish(PubsubMessage.newBuilder().setData(ByteString.copyFromUtf8(name)).build());
        }
    }
}
