// A base DAO reads its entity class from the generic superclass of the concrete DAO and instantiates it.
package cases.dao_entity_from_superclass;

import java.lang.reflect.ParameterizedType;

public final class Main {
    abstract static class Dao<E, K> {
        private final Class<E> entity;

        @SuppressWarnings("unchecked")
        Dao() {
            ParameterizedType base = (ParameterizedType) getClass().getGenericSuperclass();
            entity = (Class<E>) base.getActualTypeArguments()[0];
        }

        E blank() throws ReflectiveOperationException {
            return entity.getDeclaredConstructor().newInstance();
        }
    }

    static class Invoice {
        int cents = 100;
    }

    static class Receipt {
        int cents = 5;
    }

    static class DecoyVoucher {
        int cents = 1;
    }

    static class InvoiceDao extends Dao<Invoice, Long> {}

    static class ReceiptDao extends Dao<Receipt, String> {}

    public static void main(String[] args) throws Exception {
        check(new InvoiceDao().blank().cents + new ReceiptDao().blank().cents == 105, "entities");
        check(new DecoyVoucher().cents == 1, "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
