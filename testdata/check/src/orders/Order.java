package orders;

import binder.Binder;

public class Order {
    public int getNumber() { return 1; }

    public int getTotal() { return 2; }

    public Customer getCustomer() { return new Customer(); }

    public void cancel() {}

    static void save() throws Exception {
        new Binder().write(new Order());
    }

    public static class Customer {
        public int getAge() { return 3; }
    }
}
